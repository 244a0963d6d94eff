## scripts/lessons/lesson4.lua

lua-lesson4-label = 第 4 课
lua-lesson4-summary = 第 4 课：条件判断。满足条件才去做。
lua-lesson4-caption = 第 4 课：条件判断
lua-lesson4-text-choices = 做选择
lua-lesson4-name-apple = 苹果
lua-lesson4-name-plum = 李子

lua-lesson4-task-1 = 吃到苹果时，让蛇变成 `"tomato"`（番茄红）
lua-lesson4-hint-1 = 苹果不是李子（`plum`），所以运行的是 `else` 后面的那一行。把它改成 `snake.color = "tomato"`。

lua-lesson4-task-2 = 吃到李子后，蛇还是 `"orchid"`（兰花紫）
lua-lesson4-hint-2 = 在 `if food.name == "plum" then` 下面，要有 `snake.color = "orchid"`。

lua-lesson4-task-3 = 从 30 分起，让蛇可以穿墙
lua-lesson4-hint-3 = 大于号加上等号，`>=`，意思是“大于或等于”。把条件改成 `if snake.score >= 30 then`。

lua-lesson4-task-4 = 不到 30 分时，墙还是实心的
lua-lesson4-hint-4 = `rules.walls = "wrap"` 这一行，要留在 `if snake.score >= 30 then` 和它的 `end` 之间。

lua-lesson4-task-5 = 分数到 50 时，说一句话
lua-lesson4-hint-5 = 在最后一个 `end` 上面，加一行 `if snake.score == 50 then game:say("Fifty!") end`。英文引号里的话，你也可以写中文。

lua-lesson4-reason-after-one-food-it = 吃了一个{ $food }以后，蛇的颜色是 `"{ $own-color }"`。
lua-lesson4-reason-after-one-first-and = 先吃一个{ $first }，再吃一个{ $second }，蛇的颜色是 `"{ $own-color }"`。
lua-lesson4-reason-apples = 苹果
lua-lesson4-reason-plums = 李子
lua-lesson4-reason-with-score-points-from = 吃{ $foods }得到 { $score } 分时，蛇从另一边回来了。
lua-lesson4-reason-with-score-points-from-foods = 吃{ $foods }得到 { $score } 分时，蛇撞到墙了。
lua-lesson4-reason-with-score-points-from-foods-the = 吃{ $foods }得到 { $score } 分时，蛇没有穿墙，也没有撞墙。
lua-lesson4-reason-it-says-words-before = 还没到 50 分，游戏就说了“{ $own-words }”，到 50 分时却没说新的话。
lua-lesson4-reason-with-score-points-from-foods-nothing = 吃{ $foods }得到 { $score } 分时，游戏还什么都没说。
