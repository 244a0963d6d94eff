mod-menu-none = 想开几个就开几个。
mod-menu-on = 已打开：{ $mods }

restart-menu-title = 要放弃这场比赛吗？
restart-menu-go-on = 继续比赛
restart-menu-start-again = 重新开始

share-menu-link-for-browser = 整个游戏都在链接里，用任何浏览器都能打开。
share-menu-link-to-paste = 整个游戏都在链接里，粘贴到 Moonsnake 里就能打开。
share-menu-file-about = 一个 .lua 文件；文件多的话，就是一个 .zip。用 Moonsnake 就能打开。
share-menu-page = 保存为网页
share-menu-page-about = 把 Moonsnake 和这个游戏装进一个文件，不联网也能玩。
share-menu-gif-about = 把这一局或上一局做成动图，给朋友看看。
share-menu-hand-in-about = 交给老师。只有这一种会带上你的名字。
share-menu-sends = 会发送这些文件：{ $files }。
share-menu-optional = 规则里没有提到这些图片。打了勾的才会发送。

gif-menu-title = 正在制作动图
gif-menu-replaying = 正在回放这一局…… { $percent }%
gif-menu-drawing = 正在画…… { $percent }%
gif-menu-progress = 进度
gif-menu-limit = 动图只显示一局的最后 { $steps } 步。

name-dialog-field = 名字
name-dialog-new-game = 给新游戏起个名字
name-dialog-rename-game = 给游戏改名
name-dialog-new-file = 给新文件起个名字
name-dialog-make = 新建
name-dialog-my-game = 我的游戏
name-dialog-my-game-numbered = 我的游戏 { $number }
name-dialog-for-teachers = 老师专用：布置能自动批改的作业。
name-dialog-write-tasks = 给这个游戏编写任务

files-menu-title = “{ $game }”的文件
files-menu-remove = 移除
files-menu-removed = 下面的文件已移除，不会被发送。
files-menu-bring-back = 恢复
files-menu-picture = { $file } 里的图片

file-browser-add-work = 添加作业
file-browser-up = 上一级
file-browser-up-about = 回到上一级文件夹
file-browser-mark-all = 批改这里的全部作业
file-browser-empty = 这里没有可以打开的文件。
file-browser-folder = 文件夹
file-browser-drop = 也可以把文件直接拖到窗口里。
