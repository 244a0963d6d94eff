tasks-tally = { $met }/{ $total }
tasks-heading = 任务：{ $tally }
tasks-well-done = 真棒！
tasks-hint = 提示
tasks-close-hint = 关闭提示
tasks-no-hint = 这个任务没有提示。试试代码上方的“帮助”。
tasks-show-me = 演示给我看
tasks-next-lesson = 接下来学{ $lesson }
tasks-mend-first = 先改好 { $file } 的第 { $line } 行：{ $problem }
tasks-goals-mistake = 目标文件里有错误。这不是你的规则写错了，要请老师来改。

tasks-met = 已完成
tasks-not-met = 未完成
tasks-cannot-be-judged = 没法判断
tasks-row = { $standing }：{ $title }
tasks-row-about = 显示这个任务的提示

hand-in-form-progress = 一共 { $total } 个任务，你完成了 { $met } 个。
hand-in-form-mistake = 你的代码里还有错误。
hand-in-form-name = 你的姓名
hand-in-form-download = 下载文件
hand-in-form-file-or-link = 把文件或链接交给老师，里面都有你的名字。
hand-in-form-file-only = 把文件交给老师吧。链接太长了，有些网站（比如 Google Classroom）放不下。

earlier-menu-title = 接着做，还是从头开始？
earlier-menu-started = 这台电脑上已经有人做过“{ $title }”了。
earlier-menu-stays = 不管选哪个，之前的作业都会留在“我的游戏”里。
earlier-menu-afresh = 从头开始
earlier-menu-afresh-about = 新建一份你自己的
