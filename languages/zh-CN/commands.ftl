command-did-you-mean = 你是不是想写 `{ $guess }`？
command-it-can-be = 可以写 { $choices }。
command-it-can-be-a-file = 可以写 { $choices }，或者一个 Lua 文件。
command-misspelt = 没有叫 `{ $word }` 的规则。你是不是想用 `moonsnake { $guess }` 这个命令？
command-see-list = 用 `moonsnake list` 可以看到内置的规则。
command-no-such-mod = 没有叫 `{ $name }` 的模组。{ $advice }
command-no-such-bot = 没有叫 `{ $name }` 的机器人。{ $advice }
command-not-a-bot = { $reason }所以它不能当机器人。
command-bot-left-out = 机器人 `{ $name }` 不参加。{ $reason }
command-problems-above = 有错误，都列在上面了。
command-output-closed = 输出已经关闭了。
command-output-failed = 没法输出：{ $reason }。
command-lines-left-out = （有 { $count } 行来得太快，省略了。）

command-mod-on-shared-game = 别人分享的游戏不能加 `--mod`。请用“模组”菜单。
command-file-unreadable = 读不了 `{ $name }`：{ $reason }。
shell-no-display = 没有显示器，打不开窗口。不过，{ $alternative }。
shell-run-needs-no-display = 用 `moonsnake run` 不开窗口也能玩
shell-json-needs-no-display = 加上 `--json` 就不需要窗口
shell-no-library = 打开窗口需要 { $name }，可是这台电脑上没有。请安装它，或者改用浏览器打开 moonsnake.html。
shell-no-open-gl = 打开窗口需要 OpenGL 2，可是这台电脑不支持。请安装显卡驱动，或者改用浏览器打开 moonsnake.html。
shell-crashed = Moonsnake 自己出了故障，停止运行了：{ $words }

command-new-made = { $path } 建好了。先玩一玩，再修改、保存：
command-new-no-such-built-in = 没有叫 `{ $name }` 的内置游戏。{ $advice }
command-new-see-list = 用 `moonsnake list` 可以看到有哪些。
command-new-has-rules = `{ $name }` 里已经有 rules.lua 了，所以什么都没有改。
command-new-failed = 没法新建文件夹 `{ $name }`：{ $reason }。
command-list-mode = 模式
command-list-mod = 模组
command-list-bot = 机器人
command-list-lesson = 课程

command-check-clean = { $name }：没有发现错误
command-check-all-met = { $name }：没有发现错误，{ $all } 个目标完成了 { $met } 个
command-check-some-met = { $name }：可以玩，{ $all } 个目标完成了 { $met } 个
command-check-failed = { $name }：有上面这个错误
command-check-to-see = 想看它是怎么发生的，就运行：{ $command }

command-run-summary = { $title }：{ $state }；第 { $step } 步，分数 { $score }，长度 { $length }，速度 { $speed }，种子 { $seed }
command-run-playing = 还没结束
command-run-won = 赢了
command-run-over = 游戏结束
command-run-died = 游戏结束（{ $cause }）

command-cause-wall = 撞墙
command-cause-self = 咬到自己
command-cause-snake = 撞到别的蛇
command-cause-no-room = 没有地方复活

command-run-stalled = 这一局一直没有进展，所以停下了。加上 `--steps N` 可以让它接着玩。
command-run-no-such-choice = `--answer { $answer }`：“{ $menu }”一共只有 { $last } 项可以选。
command-run-no-such-cell = `--click { $click }`：棋盘的格子是从 1,1 到 { $width },{ $height }。
command-run-wrong-press = `--press { $step }={ $key }`：{ $reason }
command-run-no-such-player = 没有叫 `{ $name }` 的玩家。{ $advice }
command-run-no-keys = `{ $name }` 没有按键。请给它加上 `player = true`。
command-run-no-such-key = `{ $name }` 没有叫 `{ $key }` 的按键。{ $advice }
command-run-no-such-line = 这套规则里没有 { $file } 的第 { $line } 行。
command-why-start = 开局时
command-why-step = 第 { $step } 步
command-why-save = 第 { $step } 步之后的保存
command-why-printed = 打印了“{ $text }”。
command-replay-differs = 这一局回放出来和原来不一样了：从第 { $step } 步起就和记录对不上。可能是文件被改过，也可能是别的版本的 Moonsnake 录的。

sim-progress = { $name }：共 { $games } 局，已玩 { $played } 局
sim-seed-left-out = { $name }：这里不用 `rules.seed`，这样每一局才不一样。
sim-bot-plays = 机器人 `{ $name }` 可以参加。{ $note }
sim-bot-left-out = 所以 `{ $name }` 不参加。
sim-bot-too-slow = 这个机器人想得太久，不能参加联赛。一局最多能用 { $millions }00 万条指令，它到第 { $step } 步就用完了。
sim-to-see-again = 这是种子为 { $seed } 的那一局。想再看一遍，就运行：{ $command }
sim-to-watch = 想看前几名在同一个棋盘上比赛，就运行：{ $command }

sim-games = 局数
sim-place = 名次
sim-score = 分数
sim-best = 最高分
sim-length = 长度
sim-seconds = 存活秒数
sim-range = 范围
sim-from-to = { $lowest } 到 { $highest }
sim-won = 获胜
sim-died = 死因：{ $cause }
sim-finished = 由规则结束
sim-stalled = 没有进展
sim-table-note = 表里的数字是平均值 ± 标准差。
sim-league-note = 每个机器人都玩了同样的 { $games } 局。分数是平均值 ± 标准差。
