-- Four snakes, with rules close to Battlesnake's. The last one alive wins.
--
-- Unlike Battlesnake: the snakes always start in the corners, none can turn back into its neck,
-- and the game ends when you die. Food may come beside a head when little else is free.
local HEALTH = 100 -- steps that a snake can go without food
local FOOD_CHANCE = 0.15 -- of a new apple, each step

rules.title = "Arena"
rules.grid = { width = 11, height = 11 }
rules.speed = 5
rules.snake = { x = 2, y = 2, length = 1 }
rules.rivals = {
  cobra = { x = 10, y = 2, length = 1, direction = "down", bot = "careful" },
  mamba = { x = 10, y = 10, length = 1, direction = "left", bot = "careful" },
  viper = { x = 2, y = 10, length = 1, direction = "up", bot = "greedy" },
}
rules.food_count = 0 -- on_start and on_step bring the food
rules.foods.apple = { grow = 0 } -- it grows a snake one step later, in on_eat

local function size(snake) return snake.length + snake.growing end
local function health(snake, step) return HEALTH - (step - (snake.data.fed or 0)) end

local last_meals = {} -- food under this step's head-on meetings

-- Each snake starts coiled up on one cell, with an apple two moves away. One more is in the middle.
function rules.on_start()
  local middle_x = (grid.width + 1) // 2
  local middle_y = (grid.height + 1) // 2
  for _, each in ipairs(game.snakes) do
    each:grow(2)
    local inward_x = each.x < middle_x and 1 or -1
    local inward_y = each.y < middle_y and 1 or -1
    if math.random(2) == 1 then
      game:add_food("apple", each.x + inward_x, each.y - inward_y)
    else
      game:add_food("apple", each.x - inward_x, each.y + inward_y)
    end
  end
  game:add_food("apple", middle_x, middle_y)
end

local function is_beside_a_head(x, y)
  for _, each in ipairs(game.snakes) do
    if each.alive and math.abs(each.x - x) + math.abs(each.y - y) == 1 then return true end
  end
  return false
end

function rules.place_food()
  for _ = 1, 100 do
    local x, y = grid:random_free()
    if x and y and not is_beside_a_head(x, y) then return x, y end
  end
end

function rules.foods.apple.on_eat(snake) snake:grow(1) end
function rules.on_eat(snake) snake.data.fed = game.step end

local function is_starving(snake)
  if health(snake, game.step) > 0 then return false end
  local x, y = grid:neighbor(snake.x, snake.y, snake.direction)
  local finds_food = x and y and grid:food_at(x, y)
  return not finds_food
end

local function is_tail_leaving(snake, x, y)
  local tail = snake.cells[snake.length]
  return tail.x == x and tail.y == y and snake.growing == 0
end

local function gets_past(snake, other, hit)
  -- A snake that leaves the board or starves blocks nothing.
  if other.data.left_board == game.step or is_starving(other) then return true end
  -- The longer snake wins a head-on meeting. Equals both die.
  if hit.head_on then return size(snake) > size(other) end
  -- A dying snake's tail moves on.
  return other.data.crashed == game.step and is_tail_leaving(other, hit.x, hit.y)
end

function rules.crash(snake, hit)
  if hit.other and gets_past(snake, hit.other, hit) then return "pass" end
  snake.data.crashed = game.step
  if hit.cause == "wall" then snake.data.left_board = game.step end
  if hit.head_on then last_meals[#last_meals + 1] = grid:food_at(hit.x, hit.y) end
end

local function show_health()
  game:show("Health", snake.alive and math.max(health(snake, game.step), 0) or 0)
end
rules.on_load = show_health

function rules.on_step()
  -- Food under a head-on meeting is eaten, even if nobody lives.
  while #last_meals > 0 do table.remove(last_meals):remove() end

  local alive, step = 0, game.step
  for _, each in ipairs(game.snakes) do
    if health(each, step) <= 0 then each:kill("hunger") end
    if each.alive then alive = alive + 1 end
  end
  show_health()
  if alive == 1 and snake.alive then game:finish("The last snake standing", true) end
  if #game.foods == 0 or math.random() < FOOD_CHANCE then game:add_food("apple") end
end

function rules.on_die(snake)
  snake.data.fed = game.step -- in case a mod gives it another life
end
