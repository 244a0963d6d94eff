-- 🛡️ Food can be entered from some sides only.
local COLOR = "#60a5fa"

local function way_through(food)
  local across = grid:is_free(food.x - 1, food.y) and grid:is_free(food.x + 1, food.y)
  local down = grid:is_free(food.x, food.y - 1) and grid:is_free(food.x, food.y + 1)
  if across and down then return math.random(2) == 1 and "across" or "down" end
  return across and "across" or down and "down" or "any"
end

local function give_shields()
  for _, food in ipairs(game.foods) do food.data.way = food.data.way or way_through(food) end
end
rules.on_load = give_shields
rules.on_step = give_shields

function rules.next_cell(snake, x, y)
  local food = grid:food_at(x, y)
  local other_way = (snake.direction == "left" or snake.direction == "right") and "down" or "across"
  if food and food.data.way == other_way then return snake.x, snake.y end
end

function rules.on_draw(draw)
  for _, food in ipairs(game.foods) do
    local pen = draw:on(food)
    for _, side in ipairs { -0.55, 0.55 } do
      if food.data.way == "across" then pen:line(-0.45, side, 0.45, side, COLOR, 0.2) end
      if food.data.way == "down" then pen:line(side, -0.45, side, 0.45, COLOR, 0.2) end
    end
  end
end
