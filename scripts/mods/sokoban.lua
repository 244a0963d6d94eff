-- 📦 Push a crate onto its goal to get the food.
rules.food_count = 0
rules.tiles.crate = { color = "#d6a35c" }
rules.tiles.goal = { color = "#d6a35c", shape = "ring", solid = false }

local delivery -- the food that a crate has earned

local function provide(name)
  if #grid:find(name) > 0 or (delivery and delivery.on_board) then return end
  local x, y = grid:random_fair()
  if x and y then grid:set(x, y, name) else delivery = game:add_food() end
end

local function set_puzzle()
  provide("goal")
  provide("crate")
end
rules.on_load = set_puzzle
rules.on_step = set_puzzle

-- A crate that is pushed into anything else breaks, and a new one comes.
function rules.next_cell(snake, x, y)
  if grid:get(x, y) ~= "crate" then return end
  grid:set(x, y, nil)
  local to_x, to_y = grid:neighbor(x, y, snake.direction)
  if to_x and to_y and grid:get(to_x, to_y) == "goal" then
    grid:set(to_x, to_y, nil)
    delivery = game:add_food(nil, to_x, to_y)
  elseif to_x and to_y and grid:is_free(to_x, to_y) then
    grid:set(to_x, to_y, "crate")
  end
end
