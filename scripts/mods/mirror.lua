-- 🪞 A second snake mirrors yours. What it eats scores for you.
local OPPOSITE = { up = "down", down = "up", left = "right", right = "left" }

rules.rivals.mirror = { color = "#cbd5e1", length = rules.snake.length, label = "" }
function rules.rivals.mirror.bot() return OPPOSITE[snake.direction] end

local function across(cell) return { x = grid.width + 1 - cell.x, y = grid.height + 1 - cell.y } end

local function copy_your_body(mirror)
  local body = {}
  for position, cell in ipairs(snake.cells) do body[position] = across(cell) end
  return pcall(function() mirror.cells = body end) -- false if something is in the way
end

-- It may be new or dead, or another rule may have moved one of you. Until it has room, it is gone.
local function keep_in_place(mirror)
  local place = across(snake)
  if mirror.alive and (mirror.x == place.x and mirror.y == place.y or copy_your_body(mirror)) then return end
  local is_clear = grid:is_free(place.x, place.y) and math.abs(place.x - snake.x) + math.abs(place.y - snake.y) > 3
  if is_clear then mirror:respawn(place.x, place.y, OPPOSITE[snake.direction]) else mirror:kill("no room") end
end

local function follow_you()
  for _, each in ipairs(game.snakes) do
    if each.name == "mirror" then keep_in_place(each) end
  end
end
rules.on_start = follow_you
rules.on_step = follow_you

function rules.on_eat(eater, food)
  if eater.name == "mirror" then snake.score = snake.score + food.points end
end
