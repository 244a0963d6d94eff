-- Lesson 12: a game of your own. Use all that you know.
-- Where is it set? What do you eat? How do you win?
rules.title = "My game"
rules.speed = 7
rules.walls = "wrap"
rules.food_count = 3
rules.foods.apple = { points = 10 }

-- Write your game under this line.
