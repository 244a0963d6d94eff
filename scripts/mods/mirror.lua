-- A second snake mirrors yours. What it eats scores for you.
local OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }

rules.rivals.mirror = { color = "#cbd5e1", length = rules.snake.length }

function rules.rivals.mirror.bot()
  return OPPOSITE[snake.direction]
end

-- When it is new or has died, it starts again across the board from you.
local function take_place()
  local x, y = grid.width + 1 - snake.x, grid.height + 1 - snake.y
  local is_clear = grid:is_free(x, y) and math.abs(x - snake.x) + math.abs(y - snake.y) > 3
  for _, each in ipairs(game.snakes) do
    if each.name == "mirror" and is_clear and not (each.alive and each.data.placed) then
      each:respawn(x, y, OPPOSITE[snake.direction])
      each.data.placed = true
    end
  end
end
rules.on_load = take_place
rules.on_step = take_place

function rules.on_eat(eater, food)
  if eater.name == "mirror" then snake.score = snake.score + food.points end
end
