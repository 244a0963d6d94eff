-- 🌗 Two boards in one. A meal moves you to the other, and what you left is faint and harmless.
local OTHER = { blue = "pink", pink = "blue" }
local TINT, FAINT = { blue = "#0ea5e926", pink = "#ec489926" }, "#ffffff2a"

local board = "blue"
local laid_on = {} -- for each cell, the board that you were on when you last went through it
rules.food_count = 2 * rules.food_count

local function is_left_behind(x, y) return laid_on[1000 * x + y] == OTHER[board] end

local function share_out()
  laid_on[1000 * snake.x + snake.y] = board
  local lead = 0 -- how many more foods this board has than the other
  for _, food in ipairs(game.foods) do
    local data = food.data
    -- Food with no weight, such as a key or a prize, is on both.
    if not data.board and rules.foods[food.name].weight > 0 then data.board = lead > 0 and OTHER[board] or board end
    if data.board == board then lead = lead + 1 elseif data.board then lead = lead - 1 end
    if data.board == OTHER[board] then food.color = FAINT elseif food.color == FAINT then food.color = nil end
  end
end
rules.on_load = share_out
rules.on_step = share_out

function rules.on_eat(eater, food)
  if eater == snake and food.meal then board = OTHER[board] end
end

function rules.eats(_, food) if food.data.board == OTHER[board] then return false end end
function rules.crash(_, hit) if hit.other == snake and is_left_behind(hit.x, hit.y) then return "pass" end end
function rules.paint(each, _, _, x, y) if each == snake and is_left_behind(x, y) then return FAINT end end
function rules.on_draw(draw) draw:behind():rect(1, 1, grid.width, grid.height, TINT[board]) end
