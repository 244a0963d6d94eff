## scripts/lessons/lesson3.lua

lua-lesson3-label = 第 3 课
lua-lesson3-summary = 第 3 课：函数。游戏提问，函数回答。
lua-lesson3-caption = 第 3 课：函数
lua-lesson3-comment-the-game-asks-at = 游戏问你：“到了这个分数，该跑多快？”
lua-lesson3-comment-the-game-tells-you = 游戏告诉你：“这条蛇吃了这个食物。”"Yum" 是“好吃”。
lua-lesson3-text-faster = 越来越快
lua-lesson3-text-yum = 好吃
lua-lesson3-name-apple = 苹果

lua-lesson3-task-1 = 到 100 分时跑得更快：速度至少是 10
lua-lesson3-hint-1 = 在回答里用上分数（`score`）。把 `return 5` 改成 `return 5 + score / 10`。

lua-lesson3-task-2 = 开始时还是要慢：0 分时速度不超过 7
lua-lesson3-hint-2 = 刚开始时，`score` 是 0。所以 `return 5 + score / 10` 得到 5。

lua-lesson3-task-3 = 到 1000 分时，速度要在 10 到 20 之间
lua-lesson3-hint-3 = `math.min` 会从两个数里挑出小的那个。试试 `return math.min(5 + score / 10, 12)`。

lua-lesson3-task-4 = 吃到什么食物，就说出它的名字
lua-lesson3-hint-4 = 两个点号 `..` 能把文字连起来。试试 `game:say("Yum, " .. food.name)`。英文引号里的话，你也可以写中文。

lua-lesson3-task-5 = 每吃一次长 4 格
lua-lesson3-hint-5 = 一个苹果本来就让蛇长 1 格。要再长 3 格，就在 `game:say` 那一行下面加一行 `snake:grow(3)`。

lua-lesson3-reason-at-score-points-the = { $score } 分时，速度是 { $speed }。
lua-lesson3-reason-sentence-that-is-no = { $sentence }没有比刚开始时更快。
lua-lesson3-reason-it-says-apple-before = 还什么都没吃，游戏就说了 `"apple"`。
lua-lesson3-reason-this-task-adds-a = 这个任务会多加一种食物：猕猴桃（`kiwi`）。{ $sentence }
lua-lesson3-reason-the-snake-ate-one = 蛇吃了一个 `{ $own-name }`，可是游戏什么也没说。
lua-lesson3-reason-the-snake-ate-one-name = 蛇吃了一个 `{ $own-name }`，游戏说的是“{ $own-words }”。
lua-lesson3-reason-a-meal-made-it = 吃一次，蛇长了 { $cells } 格。
lua-lesson3-reason-it-also-grows-in = 没吃东西的那一步，蛇也变长了。
