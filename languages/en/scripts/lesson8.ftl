## scripts/lessons/lesson8.lua

lua-lesson8-label = Lesson 8
lua-lesson8-summary = Lesson 8: a timer. Eat before the time runs out.
lua-lesson8-caption = Lesson 8: a timer
lua-lesson8-comment-make-a-variable-under = Make a variable under this line.
lua-lesson8-comment-the-game-runs-this = The game runs this function after every step.
lua-lesson8-comment-write-what-happens-in = Write what happens in a step under this line.
lua-lesson8-text-against-the-clock = Against the clock
# The tasks have the pupil type these two.
lua-lesson8-text-time = Time
lua-lesson8-text-time-is-up = Time is up!
lua-lesson8-name-apple = apple

lua-lesson8-task-1 = Show a number called "Time"
lua-lesson8-hint-1 = Above the function, write `time = 100`. Inside it, write `game:show("Time", time)`.

lua-lesson8-task-2 = Count down from 100, by 1 in each step
lua-lesson8-hint-2 = Inside the function, above the `game:show` line, write `time = time - 1`.

lua-lesson8-task-3 = End the game when the time is up
lua-lesson8-hint-3 = Above the `end` of the function, write `if time <= 0 then game:finish("Time is up!") end`.

lua-lesson8-task-4 = Give 20 more time for each meal
lua-lesson8-hint-4 = At the very bottom, write the line `function rules.on_eat() time = time + 20 end`.

lua-lesson8-reason-no-number-called-time = No number called "Time" is shown yet.
lua-lesson8-reason-after-one-step-it = After one step it shows { $time }.
lua-lesson8-reason-after-steps-steps-it = After { $steps } steps it should show { $wanted }, but shows { $own-value }.
lua-lesson8-reason-the-game-was-still = The game was still going when Time showed { $time }.
lua-lesson8-reason-the-game-ended-in = The game ended in step { $step }, when Time showed { $time }.
lua-lesson8-reason-a-meal-gave-time = A meal gave { $time } more time.
