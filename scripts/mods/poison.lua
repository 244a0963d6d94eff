-- 🤢 Bad fruit takes the steering away for a while.
local DIZZY_STEPS = 8

rules.foods.poison = {
  points = -1, grow = 0, weight = 0, meal = false, lifetime = 60, color = "#a3e635", shape = "cross",
}

local toadstool

function rules.on_step()
  if toadstool and toadstool.on_board then return end
  local x, y = grid:random_fair()
  if x then toadstool = game:add_food("poison", x, y) end
end

function rules.foods.poison.on_eat(snake)
  snake.data.dizzy_until = game.step + DIZZY_STEPS
end

-- A dizzy snake staggers about, but not into anything that it could miss.
function rules.steer(snake)
  if game.step > (snake.data.dizzy_until or 0) then return end
  local ways = {}
  for _, way in ipairs { "up", "down", "left", "right" } do
    local x, y = grid:neighbor(snake.x, snake.y, way)
    if x and y and grid:is_safe(x, y) then table.insert(ways, way) end
  end
  return #ways > 0 and ways[math.random(#ways)] or snake.direction
end

function rules.on_draw(draw)
  if game.step < (snake.data.dizzy_until or 0) then draw:on(snake):text("?!", 0, -1, "#a3e635") end
end
