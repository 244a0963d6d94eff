## scripts/lessons/lesson4.lua

lua-lesson4-label = Lesson 4
lua-lesson4-summary = Lesson 4: if. Doing something only sometimes.
lua-lesson4-caption = Lesson 4: if
lua-lesson4-text-choices = Choices
lua-lesson4-name-apple = apple
lua-lesson4-name-plum = plum

lua-lesson4-task-1 = Turn the snake "tomato" when it eats an apple
lua-lesson4-hint-1 = An apple is not a plum, so the line after `else` runs. Make it `snake.color = "tomato"`.

lua-lesson4-task-2 = Keep it "orchid" after a plum
lua-lesson4-hint-2 = Under `if food.name == "plum" then` you need `snake.color = "orchid"`.

lua-lesson4-task-3 = Make the walls wrap from 30 points
lua-lesson4-hint-3 = A greater-than sign with an equals sign, `>=`, means this much or more. Change the test to `if snake.score >= 30 then`.

lua-lesson4-task-4 = Keep the walls solid below 30 points
lua-lesson4-hint-4 = The line `rules.walls = "wrap"` must stay between `if snake.score >= 30 then` and its `end`.

lua-lesson4-task-5 = Say something when the score gets to 50
lua-lesson4-hint-5 = Above the last `end`, add the line `if snake.score == 50 then game:say("Fifty!") end`.

lua-lesson4-reason-after-one-food-it = After one { $food }, it is "{ $own-color }".
lua-lesson4-reason-after-one-first-and = After one { $first } and then one { $second }, it is "{ $own-color }".
# These two go in place of $foods.
lua-lesson4-reason-apples = apples
lua-lesson4-reason-plums = plums
lua-lesson4-reason-with-score-points-from = With { $score } points from { $foods }, the snake came back at the other edge.
lua-lesson4-reason-with-score-points-from-foods = With { $score } points from { $foods }, the snake hit the wall.
lua-lesson4-reason-with-score-points-from-foods-the = With { $score } points from { $foods }, the snake did not wrap, and did not hit the wall.
lua-lesson4-reason-it-says-words-before = It says "{ $own-words }" before 50 points, and nothing new at 50.
lua-lesson4-reason-with-score-points-from-foods-nothing = With { $score } points from { $foods }, nothing has been said.
