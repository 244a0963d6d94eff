## scripts/lessons/lesson6.lua

lua-lesson6-label = Lesson 6
lua-lesson6-summary = Lesson 6: finding a bug. This file has three.
lua-lesson6-caption = Lesson 6: finding a bug
lua-lesson6-comment-it-should-get-faster = It should get faster as the score goes up.
lua-lesson6-comment-it-should-count-the = It should count the meals.
lua-lesson6-comment-every-third-meal-should = Every third meal should give 100 more points.
lua-lesson6-text-bug-hunt = Bug hunt
lua-lesson6-text-meals = Meals
lua-lesson6-text-bonus = Bonus!
lua-lesson6-name-apple = apple

lua-lesson6-task-1 = Bug 1: it should get faster as the score goes up
lua-lesson6-hint-1 = Eat an apple, pause, and click the speed to ask why it is so. `8 - score / 20` gets smaller as the score grows. Change the minus sign to a plus: `8 + score / 20`.

lua-lesson6-task-2 = Bug 2: it should count the meals
lua-lesson6-hint-2 = Eat three apples, pause, and click `meals` under Variables. `meals = 1` makes it 1 every time. To add one, write `meals = meals + 1`.

lua-lesson6-task-3 = Bug 3: every third meal should give 100 more points
lua-lesson6-hint-3 = Eat three apples, pause, and click the number of the line that adds 100, to ask why it did not run. The percent sign in `meals % 3` gives what is left when you divide by 3: only ever 0, 1 or 2. Test `meals % 3 == 0`.

lua-lesson6-reason-the-speed-changes-while = The speed changes while the score stays the same.
lua-lesson6-reason-at-score-points-the = At { $score } points, the speed fell from { $before } to { $after }.
lua-lesson6-reason-the-speed-is-first = The speed is { $first } at the start, and { $last } at 1000 points.
lua-lesson6-reason-after-meal-meal-it = After meal { $meal } it shows nothing.
lua-lesson6-reason-after-meal-meal-it-shows = After meal { $meal } it shows { $own-value }.
lua-lesson6-reason-meal-meal-should-give = Meal { $meal } should give { $wanted }, but gave { $points }.
