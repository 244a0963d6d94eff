refused-list-of-names = `{ $rule }` 不是列表，里面的每一项都要有名字。请写 `{ $entry } = { $example }`。
refused-value-without-name = `{ $rule }` 里的每个值都要有名字：它必须是{ $wanted }。
refused-too-many-entries = `{ $rule }` 里的东西太多了：最多 { $limit } 项。
refused-hook-in-play = 游戏进行中不能给 `{ $rule }` 设置函数。请把这段代码移到外层函数的外面，或者看看上面是不是少了一个 `end`。
refused-table-called = `{ $rule }` 是表，不是函数。想设置它，请用等号 `=`；想逐个取出里面的东西，请用 `pairs({ $rule })`。
refused-rival-name = "{ $name }" 是第一条蛇的名字。请给这个对手换一个名字。
refused-too-many-players = 最多只有三个对手能设成 `player`：一个键盘只够四个人用。
refused-too-many-keys = `{ $rule }` 里的按键太多了：最多 { $limit } 个。
refused-too-many-snakes = 蛇太多了：最多 { $limit } 条。
refused-symbol-taken = `{ $rule }` 不能是 "{ $symbol }"，它已经代表 `{ $owner }` 了。请换一个字母。
refused-symbol-of-empty-cell = `{ $rule }` 不能是 "{ $symbol }"，它代表空格子。请换一个字母。
refused-too-many-on-map = { $kind ->
    [food] 地图上的食物太多了：最多 { $limit } 个。
   *[creature] 地图上的生物太多了：最多 { $limit } 个。
  }
refused-map-symbol = 地图的第 { $row } 行有一个 `{ $symbol }`，可是没有哪种地块、食物或生物用这个符号。请添加一种，比如 `rules.tiles.rock = {"{"} symbol = "{ $symbol }" {"}"}`。

unknown-setting = `{ $name }` 不是{ $noun }。
unknown-setting-events = 可以用的事件有 { $events }。
unknown-setting-lives = 有一个模组能做到：先写 `require "lives"`，想要五条命就再写 `lives = 5`。
unknown-setting-mod = 有一个模组能做到：请写 `require "{ $name }"`。
unknown-setting-own-value = 想存一个自己的值，请去掉 `rules.`，直接写 `{ $name } = …`。

member-needs-colon = 调用它要用冒号，不能用点号：`{ $call }`。
member-too-many-values = 这里给 `{ $call }` 的参数太多了。
member-join-or-ask = 几段文字要用两个点号 `..` 连起来。想在这之后运行一个函数，请用只有一个选项的 `game:ask`。
member-join-text = 几段文字要用两个点号 `..` 连起来，不能用逗号。
member-call-in-the-middle = 写在小括号中间的调用，只会给出它的第一个值。请先写 `local x, y = …`。
member-has-left = 这条蛇已经不在 `rules.rivals` 里了。用它之前，请先检查 `snake.alive`。
member-indexed = `{ $owner }` 不是列表，中括号里不能写{ $key }。
member-counted = `{ $owner }` 不是列表，不能用井号 `#` 来数。
member-use-cells = 想要它的格子，请用 `snake.cells`；想要长度，请用 `snake.length`。
member-use-grid-methods = 请用 `grid:is_free(x, y)` 或 `grid:get(x, y)`。
member-used-while-loading = `{ $owner }` 只能在游戏进行中使用，可是这一行在游戏开始前就运行了。
member-use-function = 请把它放进 `rules.on_step` 或 `rules.on_start` 这样的函数里。
member-use-rule-or-function = 请写 `rules.{ $owner }.{ $member }`，或者把它放进 `rules.on_step` 或 `rules.on_start` 这样的函数里。
member-unknown = `{ $owner }` 里没有 `{ $name }`。
member-keep-in-data = 你自己的值可以存在 `{ $owner }.data.{ $name }` 里。
member-keep-in-variable = 你自己的值可以存在变量里：`{ $name } = …`。
member-list = 它里面有 { $members }。

read-only-member = `{ $owner }.{ $name }` 不能直接修改。
read-only-length = 请用 `snake:grow(格数)`。
read-only-alive = 请用 `snake:kill(原因)` 或 `snake:respawn()`。
read-only-direction = 请让 `rules.steer` 返回一个方向。
read-only-head = 请让 `rules.next_cell` 返回一个格子，或者用 `snake:respawn(x, y)`。
read-only-size = 请设置 `rules.grid.{ $name }`。
read-only-data = 请设置它里面的东西，比如 `{ $owner }.data.count = 1`。
read-only-method = 它是用来调用的：`{ $call }`。
read-only-other = 它只能读取。

unknown-style = `draw:text` 的样式里没有 `{ $name }`。
unknown-names-allowed = 里面可以写 { $names }。
unknown-key = 没有哪个按键叫 "{ $name }"。
unknown-key-name-it = 请先给按键起个名字，比如 `rules.keys.boost = "Shift"`，然后就能用 "boost" 了。
unknown-kind = { $kind ->
    [food] 没有叫 "{ $name }" 的食物。
    [tile] 没有叫 "{ $name }" 的地块。
   *[creature] 没有叫 "{ $name }" 的生物。
  }
unknown-kind-add-it = 请先把它加到 `{ $table }` 里。
unknown-kind-list = `{ $table }` 里有 { $names }。

script-too-tangled = 这些规则建了一长串互相当作键名的表，保存时没法把它们带过去。重新开始一局，就能玩新规则了。
script-hooks-too-deep = 这些函数在不停地互相触发：最多只能套 { $limit } 层。是不是 `on_die` 又杀死了蛇，或者 `on_food`、`place_food` 又添加了食物？
script-require-in-play = `require` 只能在游戏开始前加载文件。请把它移到文件开头。
script-random-too-many = `math.random` 最多只要两个数：最小的和最大的。
script-random-empty = 从 { $lowest } 到 { $highest } 没有数可以让 `math.random` 选。请把小的数写在前面。

unkeepable-value = `game.kept{ $path }` 是{ $given }，没法存到下一局。能存的只有数字、文字、`true`、`false`，以及装着这些东西的表。
unkeepable-key = `game.kept{ $path }` 里有一个键名是{ $given }。它的键名只能是名字或整数。
unkeepable-size = `game.kept` 里存的东西太多了：最多 { $limit } KB。
unkeepable-depth = `game.kept` 里的表套得太深了：最多 { $limit } 层。是不是有个表把自己装进去了？

too-many-files = 文件太多了：最多 { $limit } 个。
too-many-functions = 规则里的函数太多了：最多 { $limit } 个。
too-many-foods = 棋盘上的食物太多了：最多 { $limit } 个。
too-many-creatures = 棋盘上的生物太多了：最多 { $limit } 个。
too-many-labels = `game:show` 用的标签太多了：最多 { $limit } 种。
too-many-prompts = 排队等着的 `game:ask` 和 `game:tell` 太多了：最多 { $limit } 个。
too-many-timers = 排队等着的 `game:after` 太多了：最多 { $limit } 个。
too-many-drawn-things = 一步里画的东西太多了：最多 { $limit } 个。
too-many-drawn-characters = 一步里画的文字太多了：最多 { $limit } 个字符。
