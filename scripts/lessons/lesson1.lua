-- Lesson 1: values. Numbers, text, and true or false.
-- Change one value, predict what will happen, and save.

-- Text goes in quotes.
rules.title = "My snake"
rules.walls = "solid"
rules.snake.color = "lime"

-- Numbers do not.
rules.speed = 5
rules.food_count = 1
rules.grid.width = 16
rules.grid.height = 16

-- Some things are only true or false.
rules.grid.chequered = true -- squares
