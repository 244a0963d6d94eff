## scripts/lessons/lesson6.lua

lua-lesson6-label = 第 6 课
lua-lesson6-summary = 第 6 课：找错误。这个文件里藏着三个。
lua-lesson6-caption = 第 6 课：找错误
lua-lesson6-comment-it-should-get-faster = 分数越高，蛇应该跑得越快。
lua-lesson6-comment-it-should-count-the = 这里应该数出吃的次数（"Meals"）。
lua-lesson6-comment-every-third-meal-should = 每吃三次，应该多得 100 分（"Bonus!" 是“奖励！”）。
lua-lesson6-text-bug-hunt = 错误大搜查
lua-lesson6-text-meals = 吃的次数
lua-lesson6-text-bonus = 奖励！
lua-lesson6-name-apple = 苹果

lua-lesson6-task-1 = 错误 1：分数越高，蛇应该跑得越快
lua-lesson6-hint-1 = 吃一个苹果，暂停，再点击速度，问问它为什么是这个数。分数越高，`8 - score / 20` 就越小。把减号改成加号：`8 + score / 20`。

lua-lesson6-task-2 = 错误 2：应该数出吃的次数
lua-lesson6-hint-2 = 吃三个苹果，暂停，再点击“变量”下面的 `meals`。`meals = 1` 每次都把它变成 1。要加 1，得写 `meals = meals + 1`。

lua-lesson6-task-3 = 错误 3：每吃三次，应该多得 100 分
lua-lesson6-hint-3 = 吃三个苹果，暂停，再点击加 100 分那一行的行号，问问它为什么没有运行。`meals % 3` 里的百分号求的是除以 3 的余数，只会是 0、1 或 2。把条件改成 `meals % 3 == 0`。

lua-lesson6-reason-the-speed-changes-while = 分数没变，速度却变了。
lua-lesson6-reason-at-score-points-the = { $score } 分时，速度从 { $before } 降到了 { $after }。
lua-lesson6-reason-the-speed-is-first = 刚开始时速度是 { $first }，1000 分时是 { $last }。
lua-lesson6-reason-after-meal-meal-it = 吃了第 { $meal } 次以后，什么也没显示。
lua-lesson6-reason-after-meal-meal-it-shows = 吃了第 { $meal } 次以后，显示的是“{ $own-value }”。
lua-lesson6-reason-meal-meal-should-give = 第 { $meal } 次应该得 { $wanted } 分，却得了 { $points } 分。
