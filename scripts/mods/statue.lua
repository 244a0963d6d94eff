-- 🗿 A meal leaves a stone copy of the body, which crumbles in time.
local SOLID_STEPS = 30
local CRUMBLE_CHANCE = 0.1

rules.tiles.stone = { color = "#8b93a1" }

function rules.on_eat(snake, food)
  if not food.meal then return end
  for _, cell in ipairs(snake.cells) do
    if not grid:near_head(cell.x, cell.y) and not grid:get(cell.x, cell.y) then
      grid:set(cell.x, cell.y, "stone")
    end
  end
end

function rules.on_step()
  for _, stone in ipairs(grid:find("stone")) do
    if stone.age > SOLID_STEPS and math.random() < CRUMBLE_CHANCE then
      grid:set(stone.x, stone.y, nil)
    end
  end
end
