-- 🧲 Food is drawn to the head.
local REACH = 4

local function towards(from, to)
  return from + math.max(-1, math.min(to - from, 1))
end

function rules.on_step()
  for _, food in ipairs(game.foods) do
    local distance = math.sqrt((food.x - snake.x) ^ 2 + (food.y - snake.y) ^ 2)
    -- It is pulled to the mouth, one cell ahead. Bad food is left where it is.
    local x, y = grid:neighbor(snake.x, snake.y, snake.direction)
    if x and y and distance <= REACH and food.points >= 0 then
      food:move(towards(food.x, x), towards(food.y, y))
    end
  end
end

function rules.on_draw(draw)
  draw:on(snake):behind():shape("circle", 0, 0, "#f8717122", 2 * REACH + 2)
end
