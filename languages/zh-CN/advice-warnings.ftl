warning-unread-global = 没有代码用到 `{ $name }`。名字必须完全一样，大小写也要一样。
warning-set-for-return = 这样写，游戏收不到你的答案。请把 `{ $name } =` 改成 `return`。
warning-uncalled-global = 没有代码调用 `{ $name }`。想让游戏来调用它，请写 `function rules.{ $rule }`。
warning-does-nothing = 只写 `{ $name }`，对游戏不起作用。
warning-uncalled-local = 没有代码调用 `{ $name }`。请去掉 `local`，写成 `function rules.{ $name }`。
warning-unread-local = 没有代码用到 `{ $name }`。请去掉 `local`，写成 `rules.{ $name }`。
warning-hidden-rules = 这一行把真正的 `rules` 挡住了，你往里面放什么，游戏都看不到。请删掉它，再一条一条地设置规则，比如 `rules.speed = 12`。
warning-replaced-rules = `rules` 本来就有，不能整个换掉。请一条一条地设置规则，比如 `rules.speed = 12`。
warning-replaced-global = `{ $name }` 本来就有，这一行把它换掉了。请给你自己的变量换一个名字。

warning-wrong-parameter = `{ $rule }` 在这个位置收到的不是 `{ $name }`。请把小括号里的参数写成 `{ $rule }({ $parameters })`。
warning-unused-answer = 游戏不会用 `{ $rule }` 返回的值。
warning-how-to-turn = 想让蛇转弯，请让 `rules.steer` 返回方向。
warning-how-to-save = 想救下蛇，请让 `rules.crash` 返回 "pass" 或 "stop"。
warning-how-to-score = 想加分，请把分数加到 `snake.score` 上。
warning-how-to-say = 想显示文字，请用 `game:say(…)`。
warning-misspelt-answer = `{ $rule }` 不能返回 { $value }。
warning-no-answer = 游戏会向 `{ $rule }` 提问，可是这个函数没有回答。请在它的 `end` 前面写上 `return` 和你的答案。

warning-colon-after-rules = 这里要用点号，不能用冒号：`rules.{ $name }`。
warning-misspelt-word = `{ $path }` 不能是 { $value }。
warning-comma-in-number = Lua 读这个数时，读到逗号就停了。小数要用点号，比如 `{ $whole }.{ $rest }`；很大的数中间也不要加逗号。
warning-spare-value = `{ $path }` 只要一个值，所以逗号后面的内容不起作用。
warning-start-only = `{ $path }` 只管蛇刚出场时的样子。
warning-grow-now = 想让它现在变长，请用 `snake:grow(格数)`。
warning-turn-now = 想让它现在转弯，请让 `rules.steer` 返回一个方向。
warning-move-now = 想让它现在换个位置，请用 `snake:respawn(x, y)`。
warning-list-of-messages = 这样写，这些话会在 1 分、2 分……的时候就显示出来。请给每句话写上分数，比如 `{"{"} [100] = "真棒" {"}"}`。
warning-repeated-key = 这个表里有两个 `{ $key }`，只有后一个算数。请改掉或删掉其中一个。
warning-returned-table = 游戏不会用规则文件返回的东西。请一条一条地设置规则，比如 `rules.speed = 12`。
warning-start-off-board = { $axis ->
    [x] `{ $rule }` 是 { $start }，可是棋盘只有 { $size } 格宽。
   *[y] `{ $rule }` 是 { $start }，可是棋盘只有 { $size } 格高。
  }
warning-too-many-creatures = 各种生物的数量加起来有 { $wanted } 个，可是棋盘上最多只能放 { $limit } 个。

warning-changed-copy = `{ $owner }.{ $name }` 只是复制出来的一份，改它不起作用。
warning-colored-cell = 这个格子只是复制出来的一份，改它的 `color` 不起作用。
warning-how-to-paint = 可以给蛇加上条纹，比如 `rules.snake.color = {"{"} "red", "gold" {"}"}`，也可以让 `function rules.paint(snake, position)` 返回每一格的颜色。
warning-how-to-change-cells = 请用 `snake:grow(格数)`，或者给蛇一个全新的列表：`snake.cells = body`。
warning-how-to-change-foods = 请用 `game:add_food(name, x, y)` 或 `food:remove()`。
warning-how-to-change-snakes = 请用 `rules.rivals` 或 `snake:kill(原因)`。

warning-half-a-test = 这个条件永远成立。请把两边都写完整：`{ $in_full }`。
warning-not-in-front = 这个 `not` 只管 `{ $left }`，管不到整个条件。请写 `{ $test }`。
warning-number-as-text = `{ $path }` 是数字，永远不会等于文字 "{ $text }"。请去掉引号。
warning-thing-as-text = `{ $path }` 永远不会是文字。想知道它是什么，请写 `{ $path }.is == "{ $text }"`。
warning-never-this-text = `{ $path }` 永远不会是 "{ $text }"。
warning-whole-thing = { $kind ->
    [snake] `{ $path }` 是整条蛇，不是它的名字。请比较名字：`{ $path }.name == "{ $text }"`。
    [food] `{ $path }` 是整个食物，不是它的名字。请比较名字：`{ $path }.name == "{ $text }"`。
    [creature] `{ $path }` 是整个生物，不是它的名字。请比较名字：`{ $path }.name == "{ $text }"`。
   *[thing] `{ $path }` 是那个东西本身，不是它的名字。请比较名字：`{ $path }.name == "{ $text }"`。
  }

warning-unsteered-rival = 没有谁来控制 `{ $name }`，它只会一直往前走。请给它加上 `bot = "careful"`；想让第二个人来玩，就加上 `player = true`。
warning-absent-creature = 没有代码把 `{ $name }` 放到棋盘上。请给它加上 `count = 1`，或者把它画在地图上，或者在函数里调用 `game:add_creature("{ $name }")`。
warning-unheard-key = 按下 `{ $name }` 不会有任何反应。请写一个 `function rules.on_key(snake, key)`，在里面写明这个按键做什么。
warning-name-the-key = 请先给按键起个名字，比如 `rules.keys.fire = "Space"`，然后就能用 "fire" 了。

warning-replaced-entry = { $table ->
    [foods] 这里把所有食物都换掉了，所以 `{ $file }` 里的 `{ $name }` 没有了。请把它的 `require` 移到这段代码下面。
    [creatures] 这里把所有生物都换掉了，所以 `{ $file }` 里的 `{ $name }` 没有了。请把它的 `require` 移到这段代码下面。
   *[tiles] 这里把所有地块都换掉了，所以 `{ $file }` 里的 `{ $name }` 没有了。请把它的 `require` 移到这段代码下面。
  }
warning-hidden-built-in = `{ $built_in }` 需要内置的 "{ $name }"，找到的却是你的同名文件 `{ $file }`。请给你的文件换一个名字。
warning-missed-file = 这里用的是内置的 "{ $name }"，你自己的文件可能没被找到。
