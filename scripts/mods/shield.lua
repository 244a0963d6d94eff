-- Food can be entered from some sides only.
local function give_shields()
  for _, food in ipairs(game.foods) do
    -- The way through is only ever one that is clear.
    local dx = math.random(0, 1)
    local dy = 1 - dx
    if not food.data.way and grid:is_free(food.x - dx, food.y - dy) and grid:is_free(food.x + dx, food.y + dy) then
      food.data.way = dx == 1 and "across" or "down"
    end
  end
end
rules.on_load = give_shields
rules.on_step = give_shields

function rules.next_cell(snake, x, y)
  local food = grid:food_at(x, y)
  local way = (snake.direction == "left" or snake.direction == "right") and "across" or "down"
  if food and food.data.way and food.data.way ~= way then return snake.x, snake.y end
end

function rules.on_draw(draw)
  for _, food in ipairs(game.foods) do
    for along = -0.4, food.data.way and 0.4 or -1, 0.1 do
      for _, side in ipairs { -0.52, 0.52 } do
        local x, y = along, side
        if food.data.way == "down" then x, y = side, along end
        draw:on(food):shape("circle", x, y, "#60a5fa", 0.24)
      end
    end
  end
end
