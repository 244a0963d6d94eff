subject-code = `{ $code }` 的值
subject-parameter = `{ $function }` 里 `{ $name }` 的值
subject-answer = `{ $rule }` 返回的答案
subject-name = `{ $rule }` 里的名字
subject-score = `[100] = "真棒"` 这种写法里的分数
subject-module-name = `require` 后面的名字
subject-random-bound = 交给 `math.random` 的每个数
subject-goal-title = 目标的标题
subject-goal-field = 目标里 `{ $name }` 的值

value-wrong-type = { $subject }必须是{ $wanted }，现在却是{ $given }。
value-not-whole = { $subject }必须是整数，现在却是 { $number }。可以用 `math.floor` 向下取整。
value-not-a-number = { $subject }不是一个有效的数。用 0 除以 0 就会这样。
value-too-low = { $subject }最小只能是 { $lowest }，现在却是 { $number }。
value-too-high = { $subject }最大只能是 { $highest }，现在却是 { $number }。
value-endless = ∞（无穷）
value-bad-move = { $subject }只能由 `U`、`D`、`L`、`R` 和点号 `.` 组成，里面却有 `{ $letter }`。
value-too-long = { $subject }太长了：最多 { $limit } 个字符。
value-too-many-choices = { $subject }太长了：最多 { $limit } 个选项。
value-empty-map = { $subject }是一张空地图。请用点号 `.` 和井号 `#` 一行一行地画出来。
value-huge-map = { $subject }宽 { $width } 格、高 { $height } 格，可是宽和高最多都只能是 { $limit } 格。
value-cannot-be = { $subject }不能是 "{ $given }"。
value-not-a-color = { $subject }是 "{ $given }"，可是没有这种颜色。
value-unknown-pixel = { $subject }里，第 { $row } 行的 `{ $letter }` 不代表任何颜色。空白请用点号 `.`，颜色可以用：{ $colors }。
value-pixel-color = { $color ->
    [red] `{ $letter }`（红）
    [orange] `{ $letter }`（橙）
    [yellow] `{ $letter }`（黄）
    [green] `{ $letter }`（绿）
    [cyan] `{ $letter }`（青）
    [blue] `{ $letter }`（蓝）
    [violet] `{ $letter }`（紫）
    [pink] `{ $letter }`（粉）
    [brown] `{ $letter }`（棕）
    [silver] `{ $letter }`（银）
    [black] `{ $letter }`（黑）
   *[white] `{ $letter }`（白）
  }
value-too-many-pixels = { $subject }太大了：像素画的宽和高最多都是 { $limit } 个像素。
value-too-many-notes = { $subject }里音符太多了：最多 { $limit } 个。
value-body-empty = { $subject }里至少要有一个格子，用来放蛇头。
value-body-off-board = { $subject }不能当作蛇身：第 { $position } 个格子在棋盘外面。
value-body-gap = { $subject }不能当作蛇身：第 { $position } 个格子没有挨着前一个。
value-body-twice = { $subject }不能当作蛇身：第 { $position } 个格子在列表里出现了两次。
value-body-blocked = { $subject }不能当作蛇身：第 { $position } 个格子上有实心的地块或别的蛇。

value-leave-out-quotes = 请去掉引号。
value-write-rgb = 想用红、绿、蓝三个数来调色，请写 `"rgb(255, 0, 0)"`。
value-must-be = 它必须是{ $wanted }。
value-can-be = 可以写 { $choices }。
value-image-for-shape = 想用图片，请把 `shape` 改成 `image`。
value-escape-key = 这个按键是专门用来退出游戏的，请换一个。
value-mouse-as-key = 鼠标不算按键。想在点击或触摸时做点什么，请写 `function rules.on_click(x, y)`。
value-unknown-key = 它必须是写在引号里的按键，比如 "F" 或 "Space"。你起的名字要写在等号 `=` 前面。
value-notes-or-sound = 可以写 "C4 E4 G4" 这样的音符，也可以写 { $sounds }。
value-sound-file = 这里不能播放声音文件。

wanted-cell = 两个数字（比如 `return x, y`）
wanted-cells = 格子的列表（比如 `{"{"} {"{"} x = 2, y = 1 {"}"}, {"{"} x = 1, y = 1 {"}"} {"}"}`）
wanted-choices = 文字的列表（比如 `{"{"} "是", "否" {"}"}`）
wanted-function = 函数（写成 `function() … end`）
wanted-thing-on-board = 蛇、食物或生物
wanted-text = 写在引号里的文字
wanted-symbol = 写在引号里的一个字符
wanted-map = 写在双层中括号 `[[` 和 `]]` 之间的几行文字
wanted-color = 写在引号里的颜色（比如 "tomato" 或 "#8e44ad"）
wanted-stripes = 颜色的列表
wanted-image = 一个表情符号或它的名字（比如 "pizza"）、一张图片（比如 "me.png"），或者写在双层中括号 `[[` 和 `]]` 之间的像素画
wanted-notes = 写在引号里的音符（比如 "C4 E4 G4 -"）
wanted-key = 写在引号里的按键（比如 "F" 或 "Space"）
wanted-table = 像 `{ $example }` 这样的表
wanted-by-score = 像 `{"{"} [100] = "真棒" {"}"}` 这样的表
wanted-word = 文字 { $words }
wanted-hook = 函数 `function({ $parameters })`
wanted-either = { $first }，或者{ $second }

given-flag = 真假值 `{ $flag }`
given-number = 数字 { $number }
given-text = 文字 "{ $text }"
