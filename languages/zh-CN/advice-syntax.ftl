syntax-no-parameters = 函数的名字后面要有小括号，比如 `function rules.on_step()`。
syntax-loop-heading = 循环要写成 `for i = 1, 10 do` 或 `for i, item in ipairs(list) do`。
syntax-no-name = { $previous } 后面少了一个名字。
syntax-backslash = 在引号里，反斜杠要连写两个：`\\`。
syntax-open-comment = 用 `--[[` 开头的注释没有结尾。请加上两个右中括号 `]]`。
syntax-too-big = 这里的 `local` 变量太多，或者括号、代码块套得太深，Lua 处理不了。最多大约 200 个。
syntax-break = `break` 只能用在循环里。想离开函数，请用 `return`。
syntax-no-label = 这个 `goto` 找不到要去的地方。请在同一个函数里标出那个地方：写上它的名字，前后各加两个冒号。
syntax-constant-set = 这个变量带有 `<const>` 或 `<close>`，所以不能再给它别的值。
syntax-three-dots = 只有小括号里写了三个点号 `...` 的函数，才能用它。想连接文字，请写两个点号 `..`。
syntax-other = Lua 读不懂这里。它给出的原因是：“{ $reason }”。

syntax-open-long-text = 这里的两个左中括号 `[[` 没有配对。请加上两个右中括号 `]]`。
syntax-apostrophe = 文字里有单引号时，外面要用双引号：`"It's good"`。
syntax-open-text = 这段文字的结尾少了英文{ $quote }。请把输入法切换到英文，再把它补上。

syntax-else-without-if = 这个 `{ $word }` 找不到它的 `if`。看看上面是不是多了或少了一个 `end`？
syntax-split-elseif = `elseif` 要连在一起写。分开写的话，就得再多写一个 `end`。
syntax-open-block = 从这里开始的代码块没有结尾。请在它的最后一行后面加上 `{ $closer }`。
syntax-no-function = 这一行的开头要写上 `function`。
syntax-spare-end = 这个 `end` 是多出来的。请删掉它，或者看看上面是不是漏了 `if` 或 `function`。
syntax-stray-token = { $current } 和前面的代码接不上。看看上面是不是多了一个 `end`？
syntax-no-opener = { $previous } 后面少了 `{ $opener }`。
syntax-no-operator = { $previous } 后面少了点什么，{ $current } 接不上。比如做乘法要写星号 `*`，做加法要写加号 `+`。
syntax-after-return = 在同一个代码块里，`return` 后面不能再有代码。请把这一行移到它上面，或者先用 `end` 结束代码块。

syntax-round-list = 列表要写在大括号 `{"{"}` 和 `{"}"}` 之间，不能用小括号。
syntax-no-comma-or-dots = { $previous } 后面少了点什么。请加一个逗号 `,`；如果是想连接文字，就加两个点号 `..`。
syntax-no-comma = { $previous } 后面少了一个逗号 `,`。
syntax-open-bracket = 从这里开始的括号没有配对。请加上{ $bracket }。
syntax-spare-comma = { $current } 前面多了一个逗号 `,`。
syntax-table-stops-short = 表或列表写到这里就断了。请用右大括号 `{"}"}` 结束它，或者删掉逗号。
syntax-comma-ends-line = 请删掉这一行末尾的逗号 `,`。这种逗号只能写在括号里面。
syntax-spare-bracket = 这个{ $current } 是多出来的，请删掉它。代码块要用 `end` 结尾。

syntax-number-before-dots = `{ $text }` 不是数字。请在两个点号前面加一个空格。
syntax-bad-number = `{ $text }` 不是数字。如果要的是数，就只写数字；如果是文字，就加上引号。名字不能用数字开头。

syntax-bare-text = 文字要写在引号里，比如 `"你好"`；如果是名字，中间不能有空格。
syntax-unfinished-line = 这一行还没写完。{ $previous } 后面可以写等号 `=` 给它一个值，也可以写小括号 `()` 调用它。如果这是注释，要用两个减号 `--` 开头。
syntax-else-with-test = `else` 后面不能写条件。请改成 `elseif`。
syntax-bare-module = 名字要写在引号里：`require "{ $name }"`。
syntax-space-in-name = 名字里不能有空格或减号。请用下划线 `_` 把单词连起来。
syntax-sum-not-kept = 算出来的结果没有存起来。请写 `{ $name } = { $name } { $sign } …`。
syntax-no-equals = 这里少了等号 `=`。请先写 `{ $name } =`，再写它的值。
syntax-expected-equals = { $previous } 后面应该是等号 `=` 或左小括号 `(`，{ $current } 不能写在这里。文字要写在引号里，注释要用两个减号 `--` 开头。
syntax-half-a-test = { $current } 前面要再写一遍你想比较的东西。两边都得是完整的条件，比如 `x > 1 and x < 9`。
syntax-line-lacks-value = 这一行还没写完：{ $previous } 后面少了一个值。
syntax-no-value = { $previous } 后面少了一个值。
syntax-file-stops-short = 文件写到一半就结束了。请把这一行写完。
syntax-unexpected = { $current } 不应该出现在这里。看看它前面是不是少了什么，比如等号 `=` 或逗号 `,`？
