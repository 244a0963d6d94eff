## scripts/lessons/lesson5.lua

lua-lesson5-label = 第 5 课
lua-lesson5-summary = 第 5 课：变量和循环。记住一个值，重复做一件事。
lua-lesson5-caption = 第 5 课：变量和循环
lua-lesson5-comment-a-variable-remembers-a = 变量能记住一个值。meals 是“吃的次数”
lua-lesson5-comment-this-runs-at-the = 游戏开始时，还有每次保存后，都会运行这个函数。
lua-lesson5-comment-a-loop-repeats = 循环会重复做一件事
lua-lesson5-text-building = 砌墙
lua-lesson5-text-meals = 吃的次数
lua-lesson5-name-apple = 苹果
lua-lesson5-name-wall = 墙

lua-lesson5-task-1 = 让吃的次数从 100 开始数
lua-lesson5-hint-1 = `meals = 0` 这一行给了变量第一个值。把它改成 `meals = 100`。

lua-lesson5-task-2 = 每吃一次，次数加 2
lua-lesson5-hint-2 = 把 `meals = meals + 1` 改成 `meals = meals + 2`。

lua-lesson5-task-3 = 砌至少 10 块墙
lua-lesson5-hint-3 = `for x = 6, 10 do` 会从 6 数到 10。试试 `for x = 3, 18 do`。

lua-lesson5-task-4 = 至少砌两行墙
lua-lesson5-hint-4 = `grid:set(x, 5, "wall")` 里的 5 表示第 5 行。在这行代码下面，加上 `grid:set(x, 15, "wall")`。

lua-lesson5-reason-after-a-meal-no = 吃了以后，没有显示名叫 `"Meals"`（吃的次数）的数字。
lua-lesson5-reason-after-one-two-and = 吃了一次、两次、三次以后，显示的分别是 { $counts }。
lua-lesson5-reason-blocks-on-the-board = 棋盘上有 { $count } 块墙。
lua-lesson5-reason-there-are-no-blocks = 棋盘上一块墙也没有。
lua-lesson5-reason-every-block-is-in = 所有的墙都在棋盘的第 { $row } 行。
