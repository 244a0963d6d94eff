-- Lesson 7: your own food. Now you write the lines.
rules.title = "Pizza party"
rules.speed = 6
rules.food_count = 5

-- A food has a name, and a table that says what it does.
rules.foods.apple = { points = 10, image = "apple" }

-- Write your foods under this line.
