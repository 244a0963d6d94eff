## scripts/lessons/lesson7.lua

lua-lesson7-label = Lesson 7
lua-lesson7-summary = Lesson 7: your own food. Now you write the lines.
lua-lesson7-caption = Lesson 7: your own food
lua-lesson7-comment-a-food-has-a = A food has a name, and a table that says what it does.
lua-lesson7-comment-write-your-foods-under = Write your foods under this line.
lua-lesson7-text-pizza-party = Pizza party
lua-lesson7-name-apple = apple
lua-lesson7-name-pizza = pizza
lua-lesson7-name-sock = sock

lua-lesson7-task-1 = Add a food called pizza
lua-lesson7-hint-1 = Write the line `rules.foods.pizza = {"{"} points = 25 {"}"}`. Then save.

lua-lesson7-task-2 = Make the pizza worth 25 points
lua-lesson7-hint-2 = Put `points = 25` between its curly brackets: `rules.foods.pizza = {"{"} points = 25 {"}"}`.

lua-lesson7-task-3 = Give the pizza a picture
lua-lesson7-hint-3 = Add a comma and an image: `rules.foods.pizza = {"{"} points = 25, image = "pizza" {"}"}`.

lua-lesson7-task-4 = Play a sound when you eat a pizza
lua-lesson7-hint-4 = Under the pizza, write the line `function rules.foods.pizza.on_eat() game:play("coin") end`.

lua-lesson7-task-5 = Invent a food with a picture that takes points away
lua-lesson7-hint-5 = Choose its name yourself. One way is `rules.foods.sock = {"{"} points = -10, image = "socks" {"}"}`.

lua-lesson7-reason-the-foods-are-names = The foods are: { $own-names }.
lua-lesson7-reason-with-a-weight-of = With a weight of 0, no pizza ever comes.
lua-lesson7-reason-a-pizza-gave-points = A pizza gave { $points }.
lua-lesson7-reason-there-is-no-food = There is no food called `pizza` yet.
lua-lesson7-reason-the-pizza-has-no = The pizza has no `image`.
lua-lesson7-reason-the-same-sounds-play = The same sounds play when no pizza is eaten.
lua-lesson7-reason-eating-a-pizza-made = Eating a pizza made no sound.
lua-lesson7-reason-no-new-food-takes = No new food takes points away.
lua-lesson7-reason-name-takes-points-away = `{ $own-name }` takes points away, but has no `image`.
