usage-about = 规则写在 Lua 文件里的贪吃蛇。一保存文件，正在玩的游戏就跟着变
usage-heading = 用法：
usage-heading-commands = 命令：
usage-heading-arguments = 参数：
usage-heading-options = 选项：
usage-default = （默认是 { $value }）
usage-possible-values = （可以是 { $values }）
usage-examples =
    RULES 可以是 Lua 文件、装着 rules.lua 的文件夹，或者 `moonsnake list` 列出的名字。

    例子：
      moonsnake                        开始玩，rules.lua 一保存就生效
      moonsnake levels --mod portal    玩一个内置模式，再加上一个模组
      moonsnake new my-snake           新建一个你自己的 rules.lua
      moonsnake my-snake --teach       把规则显示在棋盘旁边
      moonsnake sim classic my-snake   比一比哪个更难

usage-command-new = 新建一个文件夹，里面有可以修改的 rules.lua，还有给编辑器用的代码补全
usage-command-list = 列出内置的模式、模组、机器人和课程
usage-command-check = 加载规则，让机器人试玩，再列出发现的错误
usage-command-mark = 按目标批改全班的作业，输出一张表格
usage-command-run = 不开窗口，玩一局
usage-command-replay = 播放一局的回放
usage-command-sim = 让机器人玩很多局，用来比较几套规则，或者给机器人排名
usage-command-completions = 输出一段脚本，让 shell 能补全这些命令
usage-command-help = 显示这份帮助，或者某个命令的帮助

usage-help = 显示帮助
usage-version = 显示版本号
usage-language = 使用的语言：{ $tags }。不写就用“选项”里选的语言，没选过就跟随系统
usage-seed = 种子相同、按键相同，玩出来的就是同一局
usage-bot = 让机器人来玩：greedy、careful、perfect、sniffer、一个 Lua 文件，或者装着这种文件的文件夹。可以写多次
usage-mod = 加一个模组：内置模组的名字，或者一个文件。可以写多次

usage-play-rules = 要玩什么：规则、链接、.zip、保存的网页或 .replay。不写就依次找这里的 rules.lua、scripts/rules.lua 和上次玩的模式
usage-play-teach = 一开始就打开课堂视图
usage-play-record = 把最后一局存进这个回放文件
usage-new-folder = 要新建的文件夹
usage-new-from = 从哪个内置游戏改起
usage-mark-goals = 目标文件、装着 goals.lua 的文件夹，或者某一课的名字
usage-mark-work = 规则文件、游戏文件夹、回放、zip 压缩包、保存的网页、链接清单，或者装着它们的文件夹
usage-mark-csv = 不输出表格，改为输出给电子表格用的 CSV
usage-mark-output = 不输出表格，把 CSV 写进这个文件
usage-mark-semicolons = CSV 里改用分号，适合把 1.5 写成 1,5 的 Excel
usage-mark-json = 不输出表格，每份作业输出一行 JSON
usage-mark-window = 不输出表格，在窗口里打开作业墙
usage-run-moves = 每步一个字母：U 上、D 下、L 左、R 右，点号 . 表示不按键
usage-run-press = 在那一步按一个键，比如 4=fire 或 1=pink.down。可以写多次
usage-run-click = 在那一步点击一个格子，鼠标就停在那里。可以写多次
usage-run-answer = 下一次 `game:ask` 时选第 N 项。可以写多次，用完以后都选第一项
usage-run-steps = 走完这么多步就停下
usage-run-swap = 走完那一步，就保存这套规则，换掉正在玩的。可以写多次
usage-run-record = 把这一局存进这个回放文件
usage-run-json = 不输出最后的棋盘，每一步输出一行 JSON
usage-run-why = 说出每一步发生了什么，每一行 Lua 做了什么
usage-run-why-not = 最后说出这一行为什么没有运行，比如 21 或 traps.lua:12
usage-replay-rules = 换一套规则，按同样的键
usage-replay-json = 不开窗口，每一步输出一行 JSON
usage-sim-games = 每套规则玩多少局
usage-sim-seed = 第一局的种子，后面每局加一
usage-sim-jobs = 同时玩几局。不写就是每个处理器核心一局
usage-sim-json = 不输出表格，每套规则的每个机器人输出一行 JSON

usage-error = 错误：{ $fault }
usage-unexpected = 这里不能写 `{ $argument }`。
usage-unknown-command = 没有叫 `{ $argument }` 的命令。
usage-missing = 还缺少这些参数：{ $argument }
usage-repeated = `{ $argument }` 只能写一次。
usage-conflict = `{ $argument }` 不能和 `{ $other }` 一起用。
usage-no-value = `{ $argument }` 后面要写一个值。
usage-invalid-value = `{ $argument }` 的值不能是 `{ $value }`。{ $advice }
usage-try-help = 想看详细的用法，就加上 `--help`。

usage-whole-number = 请写一个整数，不能小于 0。
usage-count = 请写一个 1 到 { $most } 之间的整数。
usage-first-step = 步数从 1 开始数。
usage-click-form = 先写第几步，再写等号 `=` 和格子的 x、y，比如 `4=10,3`。
usage-press-form = 先写第几步，再写等号 `=` 和按键的名字，比如 `4=fire` 或 `1=pink.down`。
usage-swap-form = 先写第几步，再写等号 `=` 和规则，比如 `10=wrap.lua`。
usage-answer-form = 请写要选第几项，从 1 开始数。
usage-line-form = 请写行号，或者文件名加行号，比如 `traps.lua:12`。
usage-not-a-move = `{ $letter }` 不是方向。请用 U、D、L、R，不按键就写点号 `.`。

language-choice = { $tag }（{ $name }）
language-missing = `--language` 后面要写一种语言，可以是 { $choices }。
language-unknown = 没有叫 `{ $tag }` 的语言。可以用 { $choices }。
