advice-did-you-mean-text = 你是不是想写 "{ $meant }"？
advice-did-you-mean = 你是不是想写 `{ $meant }`？

unset-no-value = 还没有代码给 `{ $name }` 一个值。
unset-local-elsewhere = 第 { $line } 行的 `local { $name }` 只能在它下面、同一个代码块里使用。请把它移到文件开头。
unset-only-a-parameter = 只有带这个参数的函数里才能用它，比如 `{ $function }`。
unset-function = 请先写出这个函数：`function { $name }() … end`。
unset-table = 如果它是表，请先在文件开头建好：`{ $name } = {"{"}{"}"}`。
unset-text-or-variable = 如果它是文字，要加上引号：`"{ $name }"`。如果它是变量，请先在文件开头给它一个值：`{ $name } = 0`。

unset-not-here = 这里不能用 `{ $name }`。
unset-word-needs-quotes = 这个词要加上引号：`{ $word }`。
unset-divisor = 如果你是想除以 `{ $name }`，请先给它一个值。
unset-random-seed = 请删掉这一行：`math.random` 本来就每局都不一样，而且规则里不能用 `os`。
unset-format-string = Lua 用两个点号连接文字，比如 `"分数 " .. snake.score`。

how-to-timer = 想让一局只玩 30 秒，先写 `require "timer"`，再写 `time_limit = 30`。想自己计时，就把 `if game.time >= 30 then game:finish() end` 写进 `rules.on_step`。
how-to-enemy = 想加一个敌人，可以写 `rules.creatures.ghost = {"{"} move = "chase", pace = 0.5, deadly = true, count = 1 {"}"}`。
how-to-sound = 想发出声音，就把 `game:play("pop")` 写进 `rules.on_eat` 这样的函数里。
how-to-shoot = 想射击，可以写 `require "blaster"`，也可以用 `rules.keys` 和 `rules.on_key` 自己做。
how-to-rainbow = 想要彩虹色，可以写 `require "rainbow"`，也可以给蛇加上条纹：`rules.snake.color = {"{"} "red", "gold", "lime" {"}"}`。
how-to-pause = 想让游戏停下来等玩家，可以写 `game:tell("准备好了吗？")`。想做菜单，就用 `game:ask`。
how-to-mouse = 鼠标指着的格子是 `game.pointer`，它有 `x` 和 `y`；没指着格子时，它是 `nil`。想在点击时做点什么，就写 `function rules.on_click(x, y)`。
how-to-choose = 想让玩家来选，可以写 `game:ask("选哪个？", {"{"} "这个", "那个" {"}"}, function(choice) … end)`。

require-has-ending = 不用写 `.lua`，写成 `require "{ $stem }"` 就行。
require-outside-folder = `require` 只能加载规则文件所在文件夹里的文件，"{ $name }" 却在这个文件夹外面。
require-itself = 这个文件就是 `{ $name }.lua`，文件不能加载它自己。请删掉这一行。
require-not-found = 没有找到 `{ $name }.lua`。
require-misspelt = 没有叫 "{ $name }" 的文件，也没有同名的内置文件。
require-unknown = 这个文件夹和它下面两层文件夹里都没有 `{ $name }.lua`，也没有同名的内置文件。
require-search-cut-short = 这个文件夹里的东西太多，找不过来：最多只找 { $folders } 个文件夹或 { $names } 个名字。请写明文件在哪个文件夹，比如 `require "mods.{ $name }"`，或者给游戏单独建一个文件夹。
