-- A quick string of beads on a wide black board.
rules.title = "Beans"
rules.grid = { width = 50, height = 25, color = "black", chequered = false }
rules.snake = { x = 5, y = 1, length = 5, shape = "circle", color = "skyblue", head_color = "red" }
rules.speed = 1000 / 80 -- a step takes 80 ms

rules.foods = { bean = { points = 1, grow = 0, color = "yellow", shape = "circle" } }

-- The snake grows one step after the meal.
function rules.foods.bean.on_eat(snake)
  snake:grow(1)
end
