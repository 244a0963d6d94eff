## scripts/lessons/lesson1.lua

lua-lesson1-label = 第 1 课
lua-lesson1-summary = 第 1 课：值。数字、文字，还有真和假。
lua-lesson1-caption = 第 1 课：值
lua-lesson1-comment-change-one-value-predict = 改一个值，猜猜会怎样，再保存。
lua-lesson1-comment-text-goes-in-quotes = 文字放在英文引号里。"My snake" 显示为“我的蛇”。
lua-lesson1-comment-numbers-do-not = 数字不用加引号。
lua-lesson1-comment-some-things-are-only = 有些值只有两种：true（真）和 false（假）。
lua-lesson1-comment-squares = 方格花纹
lua-lesson1-text-my-snake = 我的蛇
lua-lesson1-name-apple = 苹果

lua-lesson1-task-1 = 让蛇跑快一点：速度至少是 8
lua-lesson1-hint-1 = 找到 `rules.speed = 5`。把 5 改成大一点的数，比如 `rules.speed = 12`，然后保存。

lua-lesson1-task-2 = 在棋盘上放至少 5 个苹果
lua-lesson1-hint-2 = `food_count` 是食物的个数。试试 `rules.food_count = 30`。

lua-lesson1-task-3 = 从一边出去，再从另一边回来
lua-lesson1-hint-3 = 现在的墙是 `"solid"`（实心的）。把那一行改成 `rules.walls = "wrap"`（可以穿过）。英文引号要留着。

lua-lesson1-task-4 = 给蛇换一种颜色
lua-lesson1-hint-4 = 颜色是文字，所以要加英文引号。试试金色：`rules.snake.color = "gold"`。

lua-lesson1-task-5 = 关掉棋盘上的方格花纹
lua-lesson1-hint-5 = `true`（真）的反面是 `false`（假）。它不用加引号：`rules.grid.chequered = false`。

lua-lesson1-reason-the-speed-is-speed = 现在的速度是 { $speed }。
lua-lesson1-reason-apples-on-the-board = 棋盘上有 { $count } 个苹果。
lua-lesson1-reason-the-snake-did-not = 蛇没能穿过棋盘的边。
lua-lesson1-reason-the-snake-bounced-off = 蛇在边上弹了回来。
lua-lesson1-reason-the-snake-hit-the = 蛇撞到墙了。
lua-lesson1-reason-the-snake-has-been = 还没有给蛇设置颜色。
lua-lesson1-reason-the-snake-is-still = 蛇还是 `"lime"`（亮绿色）。
lua-lesson1-reason-the-board-still-has = 棋盘上还有方格花纹。
