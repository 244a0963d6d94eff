## scripts/lessons/lesson12.lua

lua-lesson12-label = Lesson 12
lua-lesson12-summary = Lesson 12: a game of your own. Use all that you know.
lua-lesson12-caption = Lesson 12: a game of your own
lua-lesson12-comment-where-is-it-set = Where is it set? What do you eat? How do you win?
lua-lesson12-comment-write-your-game-under = Write your game under this line.
lua-lesson12-text-my-game = My game
lua-lesson12-name-apple = apple
lua-lesson12-name-star = star
lua-lesson12-name-alien = alien
lua-lesson12-name-viper = viper

lua-lesson12-task-1 = Give your game a name
lua-lesson12-hint-1 = Change the title, as in `rules.title = "Space worm"`.

lua-lesson12-task-2 = Have two or more foods, one with a picture
lua-lesson12-hint-2 = Add one as in lesson 7: `rules.foods.star = {"{"} points = 20, image = "star" {"}"}`.

lua-lesson12-task-3 = Add a danger: a creature, some walls or a rival
lua-lesson12-hint-3 = Try `rules.creatures.alien = {"{"} count = 2, image = "alien", move = "wander", deadly = true {"}"}`. Or add a rival: `rules.rivals.viper = {"{"} bot = "careful" {"}"}`.

lua-lesson12-task-4 = Make sure that a new game does not end at once
lua-lesson12-hint-4 = Keep dangers away from the start, and put `game:finish` inside an `if`.

lua-lesson12-task-5 = Make something happen when you eat an apple
lua-lesson12-hint-5 = Try `function rules.on_eat(snake) game:play("coin") end`. You can use `game:say("Yum")` too.

lua-lesson12-task-6 = Let the player win by 1000 points
lua-lesson12-hint-6 = Try `function rules.on_step() if snake.score >= 100 then game:finish("You win!", true) end end`.

lua-lesson12-reason-the-game-has-no = The game has no title.
lua-lesson12-reason-it-is-still-called = It is still called "{ $own-title }".
lua-lesson12-reason-there-is-only-one = There is only one kind of food.
lua-lesson12-reason-no-food-has-an = No food has an `image`.
lua-lesson12-reason-no-creature-block-of = No creature, block of wall or rival came on the board.
lua-lesson12-reason-the-snake-ran-into = The snake ran into the `{ $own-name }`, and came to no harm.
lua-lesson12-reason-the-game-ends-with = The game ends with the first meal.
lua-lesson12-reason-three-apples-gave-only = Three apples gave only their points and their growth.
lua-lesson12-reason-the-game-is-won = The game is won in step { $step }, with nothing done.
lua-lesson12-reason-the-snake-ate-waited = The snake ate, waited and ran into things, and did not win. It presses no keys of yours.
lua-lesson12-reason-the-game-ended-at = The game ended at { $score } points, with no win. A win needs `true` in `game:finish`.
