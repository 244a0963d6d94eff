## scripts/lessons/lesson3.lua

lua-lesson3-label = Lesson 3
lua-lesson3-summary = Lesson 3: functions. A question, and its answer.
lua-lesson3-caption = Lesson 3: functions
lua-lesson3-comment-the-game-asks-at = The game asks: "At this score, how fast?"
lua-lesson3-comment-the-game-tells-you = The game tells you: "This snake ate this food."
lua-lesson3-text-faster = Faster
lua-lesson3-text-yum = Yum
lua-lesson3-name-apple = apple

lua-lesson3-task-1 = Be faster at 100 points: a speed of 10 or more
lua-lesson3-hint-1 = Use the score in your answer. Change `return 5` to `return 5 + score / 10`.

lua-lesson3-task-2 = Still start slowly: 7 or less at 0 points
lua-lesson3-hint-2 = At the start, `score` is 0. So `return 5 + score / 10` gives 5.

lua-lesson3-task-3 = At 1000 points, keep the speed between 10 and 20
lua-lesson3-hint-3 = `math.min` picks the smaller of two numbers. Try `return math.min(5 + score / 10, 12)`.

lua-lesson3-task-4 = Say the name of the food that you eat
lua-lesson3-hint-4 = Two dots, `..`, join texts. Try `game:say("Yum, " .. food.name)`.

lua-lesson3-task-5 = Grow by 4 with each meal
lua-lesson3-hint-5 = An apple gives 1. For 3 more, add the line `snake:grow(3)` under the `game:say` line.

lua-lesson3-reason-at-score-points-the = At { $score } points the speed is { $speed }.
# The argument is the sentence above.
lua-lesson3-reason-sentence-that-is-no = { $sentence } That is no faster than at the start.
lua-lesson3-reason-it-says-apple-before = It says "apple" before anything is eaten.
# The argument is one of the two sentences below.
lua-lesson3-reason-this-task-adds-a = This task adds a kiwi to the foods. { $sentence }
lua-lesson3-reason-the-snake-ate-one = The snake ate one { $own-name }, and nothing was said.
lua-lesson3-reason-the-snake-ate-one-name = The snake ate one { $own-name }, and it said "{ $own-words }".
lua-lesson3-reason-a-meal-made-it = A meal made it grow by { $cells }.
lua-lesson3-reason-it-also-grows-in = It also grows in a step with no meal.
