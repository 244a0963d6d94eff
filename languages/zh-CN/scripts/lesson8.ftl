## scripts/lessons/lesson8.lua

lua-lesson8-label = 第 8 课
lua-lesson8-summary = 第 8 课：倒计时。赶在时间用完之前吃到食物。
lua-lesson8-caption = 第 8 课：倒计时
lua-lesson8-comment-make-a-variable-under = 在这一行下面建一个变量。
lua-lesson8-comment-the-game-runs-this = 每走完一步，游戏就运行这个函数。
lua-lesson8-comment-write-what-happens-in = 每一步要做的事，写在这一行下面。
lua-lesson8-text-against-the-clock = 争分夺秒
lua-lesson8-text-time = 时间
lua-lesson8-text-time-is-up = 时间到！
lua-lesson8-name-apple = 苹果

lua-lesson8-task-1 = 显示一个名叫 `"Time"`（时间）的数字
lua-lesson8-hint-1 = 在函数上面写 `time = 100`。在函数里面写 `game:show("Time", time)`。代码里要写 `"Time"`，屏幕上会显示成“时间”。

lua-lesson8-task-2 = 从 100 开始倒数，每一步减 1
lua-lesson8-hint-2 = 在函数里面，`game:show` 那一行的上面，写 `time = time - 1`。

lua-lesson8-task-3 = 时间用完时，结束游戏
lua-lesson8-hint-3 = 在函数的 `end` 上面，写 `if time <= 0 then game:finish("Time is up!") end`。

lua-lesson8-task-4 = 每吃一次，时间加 20
lua-lesson8-hint-4 = 在文件的最下面，写一行 `function rules.on_eat() time = time + 20 end`。

lua-lesson8-reason-no-number-called-time = 还没有显示名叫 `"Time"` 的数字。
lua-lesson8-reason-after-one-step-it = 走了一步以后，显示的是 { $time }。
lua-lesson8-reason-after-steps-steps-it = 走了 { $steps } 步以后，应该显示 { $wanted }，显示的却是 `{ $own-value }`。
lua-lesson8-reason-the-game-was-still = 时间显示为 { $time } 时，游戏还没有结束。
lua-lesson8-reason-the-game-ended-in = 游戏在第 { $step } 步结束了，那时时间显示为 { $time }。
lua-lesson8-reason-a-meal-gave-time = 吃一次，时间加了 { $time }。
