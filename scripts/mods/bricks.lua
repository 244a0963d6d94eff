-- 🧱 Every second meal leaves a wall block.
local EVERY = 2

rules.tiles.brick = { color = "#c2703d" }

function rules.on_eat(snake, food)
  if food.meal and snake.eaten % EVERY == 0 then
    local x, y = grid:random_fair()
    if x and y then grid:set(x, y, "brick") end
  end
end
