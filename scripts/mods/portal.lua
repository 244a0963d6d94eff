-- 🌀 Food comes in pairs: enter one, and leave by the other.
local RINGS = { "#38bdf8", "#fb923c", "#e879f9", "#a3e635" }

local function add_copy(food, ring)
  local copy = game:add_food(food.name)
  if not copy then return end
  food.data.ring = ring
  for key, value in pairs(food.data) do copy.data[key] = value end
  food.data.partner, copy.data.partner, copy.data.is_copy = copy, food, true
end

local function pair_up()
  for position, food in ipairs(game.foods) do
    local data = food.data
    if not data.partner then add_copy(food, RINGS[(game.step + position) % #RINGS + 1]) end
    if data.partner and not data.partner.on_board then
      food:remove()
    elseif data.partner and not data.is_copy then
      for _, look in ipairs { "label", "color", "image", "points" } do
        if data.partner[look] ~= food[look] then data.partner[look] = food[look] end
      end
    end
  end
end
rules.on_load = pair_up
rules.on_step = pair_up

-- A snake eats at the exit, so the real food goes there, and its copy takes its place.
function rules.next_cell(snake, x, y)
  local food = (x ~= snake.x or y ~= snake.y) and grid:food_at(x, y)
  local exit = food and food.data.partner
  if not (food and exit and exit.on_board) then return end
  local exit_x, exit_y = exit.x, exit.y
  if exit.data.is_copy and exit:move(grid:random_free()) and food:move(exit_x, exit_y) then exit:move(x, y) end
  return exit_x, exit_y
end

function rules.on_eat(_, food)
  if food.data.partner then food.data.partner:remove() end
end

function rules.on_draw(draw)
  for _, food in ipairs(game.foods) do
    if food.data.partner then draw:on(food):behind():shape("ring", 0, 0, food.data.ring, 1.9) end
  end
end
