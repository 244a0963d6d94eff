## scripts/lessons/lesson11.lua

lua-lesson11-label = 第 11 课
lua-lesson11-summary = 第 11 课：机器人。教蛇自己玩。
lua-lesson11-caption = 第 11 课：机器人
lua-lesson11-comment-this-says-whether-one = 这个函数告诉你：朝那个方向走一步，安不安全。
lua-lesson11-comment-before-each-step-the = 每走一步之前，游戏都会问：“往哪边走？”
lua-lesson11-comment-answer-with-a-line = 用这样的一行来回答：return "up"（向上）
lua-lesson11-comment-write-your-bot-under = 把你的机器人写在这一行下面。
lua-lesson11-name-apple = 苹果

lua-lesson11-task-1 = 让机器人在撞上之前转弯
lua-lesson11-hint-1 = 在 `return "right"` 上面，写 `for _, way in ipairs(WAYS) do if is_safe(snake, way) then return way end end`。

lua-lesson11-task-2 = 让它找到 2 个食物
lua-lesson11-hint-2 = 在那个循环上面，告诉它想去哪里。先写 `local food = game.foods[1]`，再写 `if food.y < snake.y and is_safe(snake, "up") then return "up" end`。另外三个方向也照着写：`"down"`（下）用 `food.y > snake.y`，`"left"`（左）用 `food.x < snake.x`，`"right"`（右）用 `food.x > snake.x`。

lua-lesson11-task-3 = 让它在一局里吃到 8 个食物
lua-lesson11-hint-3 = 四个方向各要一行，比如 `if food.x > snake.x and is_safe(snake, "right") then return "right" end`。那个循环要留在这四行下面。

lua-lesson11-task-4 = 给机器人选一种自己的颜色，去参加联赛
lua-lesson11-hint-4 = 在文件的最下面，写一行 `rules.snake.color = "hotpink"`。

lua-lesson11-reason-in-games-games-of = 玩了 { $games } 局经典模式，它吃到的个数分别是 { $counts }。
lua-lesson11-reason-in-a-game-of = 在一局经典模式里，它在第 { $step } 步撞上了。
lua-lesson11-reason-the-bot-has-the = 机器人还是绿色的，和普通的蛇一样。
