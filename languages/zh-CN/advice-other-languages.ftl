foreign-slash-comment = Lua 的注释用两个减号 `--` 开头，不用双斜杠 `//`。
foreign-plain-end = 在 Lua 里，不管哪种代码块，结尾都只写一个 `end`。
foreign-one-equals = 要设置一个值，只写一个等号 `=`。双等号 `==` 是用来比较两个值的。
foreign-rgb-color = 颜色要写在引号里，比如 `"rgb(255, 0, 0)"`。
foreign-hash-color = 颜色要写在引号里：`{ $color }`。

instead-spelling = 在 Lua 里要写成 `{ $code }`。
instead-use = 请用 `{ $code }`。
instead-of-null = Lua 用 `nil` 表示“什么也没有”。
instead-of-len = Lua 用井号 `#` 来数列表有几项，比如 `#game.foods`。
instead-of-range = Lua 里数数的循环这样写：`for i = 1, 10 do`。
instead-of-random = 请用 `math.random(最小的数, 最大的数)`。
instead-of-console = 请用 `print(…)` 或 `game:say(…)`。
instead-of-this = 请直接写出它的名字，比如 `snake`。
instead-of-wait = 想过一会儿再做某件事，可以写 `game:after(10, function() … end)`。它按步数来等，等的时候游戏照常进行。
instead-of-love = 它是 LÖVE 游戏里才有的。请用 `rules.on_step` 和 `rules.on_draw`。
instead-of-os = 规则不能操作电脑，也读不到电脑的时钟。想知道玩了多少秒，请用 `game.time`。
instead-of-io = 规则不能读写文件。想看一个值，请用 `print`。
instead-of-dofile = 规则只能用 `require` 加载别的文件。
instead-of-debug = 为了让任何规则文件都能放心运行，它被去掉了。

foreign-long-comment = Lua 的长注释用两个减号加两个左中括号 `--[[` 开头，用两个右中括号 `]]` 结尾。
foreign-hash-comment = Lua 的注释用两个减号 `--` 开头，不用井号 `#`。
foreign-one-dash = 注释要用两个减号 `--` 开头。

foreign-operator = Lua 里没有{ $theirs } 这种写法。正确的写法是：{ $ours }。
foreign-arrow = Lua 里没有箭头 `=>`。要比较大小，请写大于等于号 `>=`；要写函数，请写 `function(…) … end`。
foreign-plus-plus = Lua 里不能连写两个加号 `++`。请写 `{ $target } = { $target } + 1`。
foreign-sum-and-set = Lua 里没有 `{ $sign }=`（{ $name }连着等号）这种写法。请写 `{ $target } = { $target } { $sign } { $operand }`。
foreign-name-before-comment = 这条注释前面多了一个 `{ $name }`。请删掉它。
foreign-minus-minus = 在 Lua 里，两个减号 `--` 是注释的开头。请写 `{ $name } = { $name } - 1`。

foreign-def = Lua 的函数写成 `function 名字(…)`，最后用 `end` 结尾。
foreign-let = Lua 里没有 `{ $word }`。请写 `local`，或者只写名字。
foreign-global = Lua 不需要 `global` 这一行。请删掉它。
foreign-import = Lua 用 `require "文件名"` 加载别的文件。`math` 和 `math.random` 不用加载，随时能用。
foreign-continue = Lua 里没有 `continue`。请把循环里剩下的部分放进一个 `if`。
foreign-pass = Lua 不需要 `pass`。请删掉它。
foreign-is = Lua 用双等号 `==` 和不等号 `~=` 来比较。
foreign-misspelt-keyword = Lua 里没有 `{ $word }` 这个词。你是不是想写 `{ $guess }`？

foreign-square-list = Lua 的列表要写在大括号 `{"{"}` 和 `{"}"}` 之间。
foreign-percent = 只写数字就行，不要加百分号 `%`。
foreign-keyword-as-name = `{ $word }` 是 Lua 自己要用的词，不能拿来当名字。
foreign-equals-in-test = 要比较，请写双等号 `==`。一个等号 `=` 是用来设置值的。
foreign-round-table = 表要写在大括号 `{"{"}` 和 `{"}"}` 之间，不能用小括号。
foreign-bare-key = 在表里，这一项要写成 `{ $key } = …`。
foreign-block-opener = 在 Lua 里，这个代码块不用{ $mark }，要用 `{ $opener }` 开头，用 `end` 结尾。
foreign-block-needs-no-opener = 在 Lua 里，这个代码块不用{ $mark }，直接换行写就行，最后用 `end` 结尾。
foreign-call-without-brackets = 调用函数要加上小括号：`{ $owner }:{ $name }()`。
foreign-colon-in-table = Lua 的表里要用等号 `=`，不用冒号 `:`，比如 `{ $key } = …`。
foreign-colon-to-set = Lua 用等号 `=` 设置值，不用冒号 `:`。
foreign-colon-for-dot = 冒号只在调用函数时用。这里请写点号：`{ $owner }.{ $name }`。

character-curly-quote = Lua 只认英文引号，不认 { $character } 这样的引号。请把输入法切换到英文，再重新输入引号，比如 `"你好"`。
character-chinese-mark = `{ $character }` 是{ $name }，Lua 不认识它。请把输入法切换到英文，再输入英文{ $plain_name } `{ $plain }`。
character-full-width = `{ $character }` 是全角字符，Lua 不认识它。请把输入法切换到英文半角，再输入 `{ $plain }`。
character-has-plain-form = { $character } 不是 Lua 认识的符号。请用英文输入法输入{ $plain }。
character-exclamation-mark = Lua 不用感叹号 `!`，请改成 `not`。
character-question-mark = Lua 不用问号 `?`。请写 `if … then … else … end`。
character-long-dash = `{ $character }` 是长横线，不是减号。请把输入法切换到英文：做减法用一个减号 `-`，写注释用两个减号 `--` 开头。
character-full-width-space = 这一行里有全角空格，Lua 不认识它。请把输入法切换到英文半角，再重新输入空格。
character-invisible = 这一行里有看不见的字符或特殊的空格（{ $code }），粘贴来的文字里常会有。请把这一行重新打一遍。
character-useless = { $character } 不能写在这里。请删掉它，或者把它放进引号里。

character-in-name = `{ $word }` 里有 `{ $letter }`，可是名字只能用英文字母、数字和下划线 `_`。
character-in-key = 请去掉点号，改写成 `["{ $word }"]`。
character-in-variable = 请改用英文或拼音来起名字。
character-in-bare-text = 如果它是文字，要加上引号：`"{ $word }"`。
