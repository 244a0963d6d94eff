-- A huge board at high speed, and five verdicts on your score.
rules.title = "Tiers"
rules.grid = { width = 60, height = 40, color = "#8b98a5", chequered = false }
rules.snake = { x = 8, y = 20, length = 5, color = "cyan", shape = "square" }
rules.speed = 1000 / 60 -- a step takes 60 ms
rules.tail_is_solid = true

rules.foods = { crumb = { points = 10, grow = 0, color = "black", shape = "block" } }

-- The snake grows one step after the meal.
function rules.foods.crumb.on_eat(snake)
  snake:grow(1)
end

rules.messages = {
  [0] = "Just hatched",
  [100] = "Finding your way",
  [400] = "Sharp and steady",
  [800] = "A true hunter",
  [1600] = "The stuff of legend",
}

-- Harder: take the dashes off the next line to go faster with the score.
-- function rules.speed(score, speed) return speed + score / 100 end

-- Harder: take the dashes off the next four lines to shrink the board at every meal.
-- function rules.on_eat()
--   rules.grid.width = math.max(rules.grid.width - 1, 20)
--   rules.grid.height = math.max(rules.grid.height - 1, 15)
-- end
