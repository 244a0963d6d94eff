## scripts/lessons/lesson2.lua

lua-lesson2-label = Lesson 2
lua-lesson2-summary = Lesson 2: tables. Values that belong together.
lua-lesson2-caption = Lesson 2: tables
lua-lesson2-comment-a-table-gives-each = A table gives each value inside it a name.
lua-lesson2-comment-its-share-of-the = its share of the picks
lua-lesson2-comment-a-table-can-go = A table can go by numbers too: here, by scores.
lua-lesson2-text-the-menu = The menu
lua-lesson2-text-hungry = Hungry
lua-lesson2-text-full = Full
lua-lesson2-name-apple = apple
lua-lesson2-name-plum = plum
lua-lesson2-name-star = star

lua-lesson2-task-1 = Make an apple worth 3 points
lua-lesson2-hint-1 = In the apple's curly brackets, change `points = 1` to `points = 3`.

lua-lesson2-task-2 = Make a plum grow the snake by 5
lua-lesson2-hint-2 = In the plum's curly brackets, change `grow = 1,` to `grow = 5,`. Keep the comma.

lua-lesson2-task-3 = Make plums come more often than apples
lua-lesson2-hint-3 = More `weight` comes more often. An apple has 1, so give the plum `weight = 9,`.

lua-lesson2-task-4 = Switch on the star, worth 20 points
lua-lesson2-hint-4 = Lua skips a line that starts with two dashes. Delete the `--` before `rules.foods.star`.

lua-lesson2-task-5 = Show a new message at 5 points
lua-lesson2-hint-5 = Under the line with "Hungry", add the line `[5] = "Snack time",`.

lua-lesson2-reason-it-also-changes-in = It also changes in a step with no meal.
lua-lesson2-reason-an-apple-gave-points = An apple gave { $points }.
lua-lesson2-reason-a-plum-made-it = A plum made it grow by { $cells }.
lua-lesson2-reason-a-plums-weight-is = A plum's weight is { $plum }, and an apple's is { $apple }.
lua-lesson2-reason-a-star-gave-points = A star gave { $points }.
lua-lesson2-reason-with-a-weight-of = With a weight of 0, no star ever comes.
lua-lesson2-reason-at-5-points-no = At 5 points, no new message shows.
lua-lesson2-reason-words-shows-before-5 = "{ $own-words }" shows before 5 points.
