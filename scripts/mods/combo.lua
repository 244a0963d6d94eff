-- 🔥 Quick meals multiply the points.
local QUICK, HIGHEST = 15, 5 -- steps between meals, and the top multiplier

local function steps_left(snake)
  return (snake.data.combo_until or -1) - game.step
end

function rules.on_eat(snake, food)
  if not food.meal then return end
  local combo = steps_left(snake) >= 0 and math.min(snake.data.combo + 1, HIGHEST) or 1
  snake.score = snake.score + food.points * (combo - 1)
  snake.data.combo, snake.data.combo_until = combo, game.step + QUICK
end

-- What the next meal is multiplied by shrinks as its time runs out.
function rules.on_draw(draw)
  if steps_left(snake) > 0 then
    local size = 0.4 + 0.7 * steps_left(snake) / QUICK
    draw:on(snake):text("×" .. math.min(snake.data.combo + 1, HIGHEST), 0, -1, "gold", size)
  end
end
