-- Four snakes under Battlesnake's standard rules. The last one alive wins.
local HEALTH = 100
local FOOD_CHANCE = 0.15

rules.title = "Arena"
rules.grid = { width = 11, height = 11 }
rules.speed = 5
rules.snake = { x = 2, y = 2, length = 1 }
rules.rivals = {
  cobra = { x = 10, y = 2, length = 1, direction = "down", bot = "careful" },
  mamba = { x = 10, y = 10, length = 1, direction = "left", bot = "careful" },
  viper = { x = 2, y = 10, length = 1, direction = "up", bot = "greedy" },
}
rules.foods.apple = { grow = 0 }

local function size(snake) return snake.length + snake.growing end
local function health(snake) return HEALTH - (game.step - (snake.data.fed or 0)) end

-- Each snake starts coiled up on one cell.
function rules.on_start()
  for _, each in ipairs(game.snakes) do
    each:grow(2)
    game:add_food("apple")
  end
end

function rules.foods.apple.on_eat(snake) snake:grow(1) end
function rules.on_eat(snake) snake.data.fed = game.step end

-- The longer snake wins a head-on meeting. Equals both die.
function rules.crash(snake, hit)
  if hit.head_on and size(snake) > size(hit.other) then return "pass" end
end

function rules.on_step()
  local alive = 0
  for _, each in ipairs(game.snakes) do
    if health(each) <= 0 then each:kill("hunger") end
    if each.alive then alive = alive + 1 end
  end
  if alive == 1 and snake.alive then game:finish("The last snake standing", true) end
  if math.random() < FOOD_CHANCE then game:add_food("apple") end
end

function rules.on_draw()
  for _, each in ipairs(game.snakes) do
    game:show(each.player and "Health" or each.name, each.alive and math.max(health(each), 0) or "out")
  end
end
