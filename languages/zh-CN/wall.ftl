wall-title = 批改全班作业
wall-drop-work = 把学生的文件或文件夹拖到这个窗口里，或者粘贴他们的链接。
wall-what-works = 问卷导出的 CSV，还有 Moodle、Canvas 或 Teams 的压缩包，都可以直接用。原来的文件不会被改动。

wall-goals-question = 给这个班布置的是哪些任务？
wall-goals-waiting = 有 { $count } 份作业等着批改
wall-goals-dropped = 按拖进来的 { $name } 批改
wall-goals-of-open-game = 当前游戏的目标
wall-goals-own = 我自己的 goals.lua…
wall-goals-changed = 目标改了，所有作业都会重新批改。

wall-add-files = 添加文件
wall-paste-links = 粘贴链接
wall-download = 下载 CSV
wall-download-with-semicolons = 分号分隔的 CSV
wall-other-goals = 更换目标
wall-clear = 清空
wall-league = 机器人联赛
wall-watch-best = 观看决赛
wall-keep-both = 两份都保留
wall-undo-add = 撤销添加
wall-undo-clear = 撤销清空
wall-undo-remove = 撤销移除
wall-undo-rename = 撤销改名

wall-marking = 正在批改…… { $done }/{ $count }
wall-all-done = 完成全部任务：{ $done }/{ $count } 人
wall-summary = 汇总
wall-summary-text = 任务完成情况和跳过的文件
wall-pupils-who-met = { $count }/{ $class } 人
wall-skipped-heading = 跳过了 { $count } 项
wall-skipped-next = 再看 { $count } 项

wall-added-nothing = 这里面没有作业。请拖入学生的文件或文件夹，或者粘贴他们的链接。
wall-added-new = 新增了 { $count } 张卡片。
wall-added-replaced = 这些学生的旧作业换成了新的：{ $names }。
wall-added-replaced-many = 这些学生的旧作业换成了新的：{ $names }，还有另外 { $count } 人。
wall-added-unchanged = 有 { $count } 份已经在作业墙上了。
wall-added-skipped = 跳过了 { $count } 项。

wall-card-author = 作者：{ $author }
wall-card-from = 来源：{ $place }
wall-card-heading = 这张卡片
wall-card-rename = 改名
wall-card-remove = 从作业墙上移除
wall-card-name-empty = 请输入名字。
wall-card-name-taken = 已经有一张叫“{ $name }”的卡片了。
wall-card-standing = 第 { $place } 名：{ $score }

wall-card-more = “{ $name }”的详细情况
wall-card-facts = 批改结果和说明
wall-card-spoken-standing = 第 { $place } 名，平均 { $score } 分。
wall-card-tasks-met = { $total } 个任务完成了 { $met } 个。
wall-card-task-met = 已完成：{ $task }
wall-card-task-not-met = 未完成：{ $task }
wall-card-task-not-judged = 没法判断：{ $task }

wall-league-playing = 机器人正在比赛……
wall-league-scores = 经典模式 { $games } 局的平均分
wall-league-failed = 不能参加联赛。{ $problem }
wall-league-too-slow = 不能参加联赛：它每一局花的时间太长了。
wall-final-all = 所有机器人同场比赛
wall-final-best = { $count } 个机器人中的前 { $best } 名
wall-final-best-with-tie = { $count } 个机器人中的前 { $best } 名。还有 { $tied } 个并列第 { $place } 名，棋盘上放不下了

wall-file-newer = 保存的作业墙来自更新版本的 Moonsnake。它会保持原样，现在这面作业墙不会保存。
wall-file-unreadable = 没法读取保存的作业墙。它会保持原样，现在这面作业墙不会保存。
wall-file-set-aside = 保存的作业墙损坏了，已经挪到了 { $path }。请把作业重新拖进来。
wall-file-not-written = 作业墙存不下来：{ $reason }。关闭之前请先下载 CSV。
