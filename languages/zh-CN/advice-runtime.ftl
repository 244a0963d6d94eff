runtime-old-code = 这个函数是游戏进行中创建的，用的还是旧代码。重新开始一局，才会用上新代码。
runtime-hidden-by-pcall = 这个错误被 `pcall` 藏起来了，所以有的功能可能不起作用。

kind-nil = 空值 `nil`
kind-flag = 真假值（`true` 或 `false`）
kind-number = 数字
kind-text = 文字
kind-function = 函数
kind-table = 表

wrong-kind-item = 中括号 `[…]` 取出的那一项
wrong-kind-unnamed = 这里有一个值
wrong-kind-named = `{ $name }` 的值
wrong-kind-sum = { $subject }是{ $kind }，不能拿来计算。
wrong-kind-join = { $subject }是{ $kind }，不能和文字连在一起。
wrong-kind-index = { $subject }是{ $kind }，从里面取不出东西。
wrong-kind-call = { $subject }是{ $kind }，不能当成函数来调用。
wrong-kind-count = { $subject }是{ $kind }，不能用井号 `#` 来数。

wrong-kind-set-it = 想设置它，请在它后面写等号 `=`。
wrong-kind-call-it = 想调用它，请写 `{ $name }(…)`。
wrong-kind-tostring = 请把它放进 `tostring(…)`，或者只取它里面的一项。
wrong-kind-walls = 请把各条边放在一起设置，比如 `rules.walls = {"{"} north = "wrap" {"}"}`。
wrong-kind-loop-position = 循环里的第一个名字得到的是序号。请写 `for _, { $name } in`。
nil-outside-list = 列表的序号从 1 开始，到 `#list` 结束。
nil-until-start = 它要在 `rules.on_start` 里才得到值，而保存时不会运行这个函数。请重新开始一局。
nil-parameter = 这个函数没有收到这个参数。请检查它小括号里的名字，或者调用它的地方。
nil-local = 请先给它一个值，比如 `local { $name } = …`。
nil-length = Lua 用井号 `#` 来数列表有几项。
nil-entry = 请先用 `{ $name } = {"{"} … {"}"}` 把它建好。
nil-data = 请先给它一个值：`{ $name } = …`。
nil-function = 请把 `function { $name }` 写在调用它的那一行上面。
nil-global = 请先在文件开头给它一个值，比如 `{ $name } = { $value }`。

runtime-endless-calls = 有函数在不停地调用自己，或者几个函数在不停地互相调用。请加一个 `if`，让它能停下来。
runtime-added-text = 加号 `+` 只能把数字相加。连接文字要用两个点号，比如 `"分数 " .. snake.score`。
runtime-text-in-sum = 文字不能拿来计算。请去掉引号，或者用两个点号 `..` 来连接。
runtime-divided-by-zero = 这里的除数是 0，可是 0 不能做除数。
runtime-not-whole = 这里需要整数。可以用 `math.floor` 向下取整。
runtime-no-iterator = 想逐个取出表里的东西，请写 `for key, value in pairs(…) do`。也要看看这个表是不是真的存在。
runtime-table-as-bound = `for` 循环要用数字来数，这里给的却是表。在列表前面加上井号 `#`，就能得到它的长度。
runtime-bad-bound = `for` 循环要用数字来数，这里给的却是{ $kind }。
runtime-nil-key = 中括号 `[` 和 `]` 之间的键名是空值 `nil`。
runtime-zero-step = 这个 `for` 循环每次只加 0，永远数不完。请改一改它的第三个数。
runtime-assertion-failed = 这个 `assert` 里的条件不成立，所以规则停下了。
runtime-bad-pattern = Lua 读不懂这个匹配式。如果要找的就是括号或百分号本身，请在它前面加一个百分号 `%`。
runtime-bad-format = `string.format` 读不懂百分号 `%` 后面的内容。整数写 `%d`，文字写 `%s`，百分号本身写 `%%`。
runtime-bad-insert = `table.insert` 需要一个列表和要放进去的东西，比如 `table.insert(list, item)`。两者中间还可以写一个序号。
runtime-bad-item-to-join = `table.concat` 只能连接文字和数字，可是这个列表里有别的东西。
runtime-other = 规则出错停下了：“{ $reason }”

compared-kinds = 小于号 `<` 和大于号 `>` 两边都得是数字，这里却一边是{ $left }，一边是{ $right }。
compared-in-a-chain = 请写 `1 < x and x < 9`，不要写 `1 < x < 9`；`not` 后面的条件要加上小括号。
compared-quoted-number = 请去掉数字两边的引号。
compared-nil = 请先在文件开头给它一个值。

argument-of = `{ $function }` 的第 { $position } 个参数
argument-of-this-function = 这个函数的第 { $position } 个参数
argument-missing = { $subject }漏写了。
argument-out-of-range = { $subject }太大或太小了。
argument-unsuitable = { $subject }类型不对。
argument-other = { $subject }不能用。Lua 给出的原因是：“{ $reason }”。

runaway-pattern = 这个匹配式花的时间太长，只好让它停下。请在里面少用一些星号 `*`、加号 `+` 和减号 `-`。
runaway-memory = 规则用的内存太多了：最多 { $limit } MB。是不是有个表或一段文字在不停地变大？
runaway-printing = 这里打印得太多了：每步最多 { $limit } KB。它是不是在一个停不下来的循环里？
runaway-testing-loop = 这个循环永远不会结束，或者花的时间太长，只好让它停下。循环里面要有代码去改变它的条件。
runaway-counting-loop = 这个循环花的时间太长，只好让它停下：每步最多运行 { $millions }00 万条指令。请让它少循环几次。
runaway-no-loop = 这段代码永远不会结束，或者花的时间太长，只好让它停下。找找有没有调用自己的函数、`goto`，或者特别大的数。
runaway-placing-food = 给食物找位置花的时间太长：每步最多运行 { $millions }00 万条指令。请少放些食物，或者把棋盘改小。
runaway-placing-snakes = 给蛇找位置花的时间太长：每步最多运行 { $millions }00 万条指令。请少放几条蛇，或者把棋盘改小。
runaway-steering-bots = 机器人找路花的时间太长：每步最多运行 { $millions }00 万条指令。请少用几个机器人，或者把棋盘改小。
runaway-moving-creatures = 移动生物花的时间太长：每步最多运行 { $millions }00 万条指令。请少放些生物，或者把棋盘改小。
runaway-judging-crashes = 判断碰撞花的时间太长：每步最多运行 { $millions }00 万条指令。请少放几条蛇，或者把棋盘改小。

runtime-change-old-code = 游戏进行中创建的函数还在用旧代码（下一局才会更新）
