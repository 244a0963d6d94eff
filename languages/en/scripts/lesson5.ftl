## scripts/lessons/lesson5.lua

lua-lesson5-label = Lesson 5
lua-lesson5-summary = Lesson 5: variables and loops. Remember and repeat.
lua-lesson5-caption = Lesson 5: variables and loops
lua-lesson5-comment-a-variable-remembers-a = a variable remembers a value
lua-lesson5-comment-this-runs-at-the = This runs at the start, and after every save.
lua-lesson5-comment-a-loop-repeats = a loop repeats
lua-lesson5-text-building = Building
lua-lesson5-text-meals = Meals
lua-lesson5-name-apple = apple
lua-lesson5-name-wall = wall

lua-lesson5-task-1 = Start the count of meals at 100
lua-lesson5-hint-1 = The line `meals = 0` gives the variable its first value. Make it `meals = 100`.

lua-lesson5-task-2 = Count 2 for each meal
lua-lesson5-hint-2 = Change `meals = meals + 1` to `meals = meals + 2`.

lua-lesson5-task-3 = Build 10 or more blocks of wall
lua-lesson5-hint-3 = `for x = 6, 10 do` counts from 6 to 10. Try `for x = 3, 18 do`.

lua-lesson5-task-4 = Build in more than one row
lua-lesson5-hint-4 = The 5 in `grid:set(x, 5, "wall")` is the row. Under that line, add `grid:set(x, 15, "wall")`.

lua-lesson5-reason-after-a-meal-no = After a meal, no number called "Meals" is shown.
lua-lesson5-reason-after-one-two-and = After one, two and three meals it shows { $counts }.
lua-lesson5-reason-blocks-on-the-board = Blocks on the board: { $count }.
lua-lesson5-reason-there-are-no-blocks = There are no blocks on the board.
lua-lesson5-reason-every-block-is-in = Every block is in row { $row }.
