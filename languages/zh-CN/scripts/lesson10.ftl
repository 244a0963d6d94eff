## scripts/lessons/lesson10.lua

lua-lesson10-label = 第 10 课
lua-lesson10-summary = 第 10 课：按键。给蛇装上激光。
lua-lesson10-caption = 第 10 课：按键
lua-lesson10-comment-one-shot-to-test = 先打一发，试试激光
lua-lesson10-comment-a-hit-wins-points = 打中了就得分
lua-lesson10-comment-add-your-key-under = 把你的按键加在这一行下面。
lua-lesson10-comment-this-runs-for-every = 每按一次键，都会运行这个函数。`key` 是按键的名字。
lua-lesson10-comment-write-what-your-key = 你的按键要做的事，写在这一行下面。
lua-lesson10-text-laser-snake = 激光蛇
lua-lesson10-name-apple = 苹果
lua-lesson10-name-shot = 子弹
lua-lesson10-name-fire = 开火

lua-lesson10-task-1 = 加一个按键，名叫 `fire`（开火）
lua-lesson10-hint-1 = 在 `on_key` 函数的上面，写一行 `rules.keys.fire = "F"`，然后保存。

lua-lesson10-task-2 = 按下它时，播放一个声音
lua-lesson10-hint-2 = 在 `on_key` 里面，写一行 `if key == "fire" then game:play("laser") end`。

lua-lesson10-task-3 = 让它发射一颗子弹
lua-lesson10-hint-3 = 在播放声音的代码后面、它的 `end` 前面，写 `game:add_creature("shot", snake.x, snake.y, snake.direction)`。

lua-lesson10-task-4 = 每打一发，扣 1 分
lua-lesson10-hint-4 = 在发射子弹的代码后面、它的 `end` 前面，写 `snake.score = snake.score - 1`。

lua-lesson10-task-5 = 只有这个键能开火，方向键不能
lua-lesson10-hint-5 = 开火要做的所有事，都得写在 `if key == "fire" then` 和它的 `end` 之间。

lua-lesson10-reason-there-is-no-key = 还没有名叫 `fire` 的按键。
lua-lesson10-reason-the-same-sound-plays = 没按键的时候，也在播放同样的声音。
lua-lesson10-reason-a-press-made-no = 按了键，没有声音。
lua-lesson10-reason-shots-are-fired-with = 没按键，也发射了子弹。
lua-lesson10-reason-the-shot-did-not = 子弹不是从蛇头出发的。
lua-lesson10-reason-a-press-made-no-shot = 按了键，没有发射子弹。
lua-lesson10-reason-a-second-press-made = 第二次按键，没有发射子弹。
lua-lesson10-reason-points-are-lost-with = 没按键，也扣了分。
lua-lesson10-reason-a-shot-cost-points = 打一发扣了 { $points } 分。
lua-lesson10-reason-the-second-shot-cost = 第二发扣了 { $points } 分。
lua-lesson10-reason-the-fire-key-makes = 开火键还不能发射子弹。
lua-lesson10-name-up = 上
lua-lesson10-name-right = 右
lua-lesson10-name-down = 下
lua-lesson10-name-left = 左
lua-lesson10-reason-the-fire-key-is = 开火键被设成了向{ $arrow }的方向键。
lua-lesson10-reason-the-arrow-arrow-fired = 按向{ $arrow }的方向键，也发射了子弹。
lua-lesson10-reason-the-arrow-arrow-cost = 按向{ $arrow }的方向键，也扣了分。
lua-lesson10-reason-the-arrow-arrow-played = 按向{ $arrow }的方向键，也播放了那个声音。
