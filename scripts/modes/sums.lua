-- Times tables: eat the right answer.
local TABLES = { 2, 3, 4, 5, 6, 7, 8, 9 } -- try { 7 }
local function sum(a, b) return a .. " × " .. b, a * b end -- try a .. " + " .. b, a + b
local QUESTIONS, CHOICES = 15, 4

rules.title = "Sums"
rules.grid = { width = 15, height = 13 }
rules.snake.y = 11 -- clear of the question
rules.walls = "wrap"
rules.speed = 4.5
rules.food_count = 0
rules.foods = { answer = { points = 10, weight = 0, color = "#fde68a", shape = "circle" } }

local question, right_food
local answered, first_time = 0, 0
local is_spoilt = false -- by a wrong answer to this question

local function add_answer(answer)
  local food = game:add_food("answer", grid:random_fair())
  if food then food.label = answer end
  return food
end

local function ask()
  for _, food in ipairs(game.foods) do
    if food.name == "answer" then food:remove() end
  end
  local a, b = math.random(2, 10), TABLES[math.random(#TABLES)]
  local answer
  question, answer = sum(a, b)
  right_food = add_answer(answer)

  -- The wrong answers are right for a sum that is nearly the same.
  local is_used, count = { [answer] = true }, 1
  for _ = 1, 30 do
    local _, near_miss = sum(math.max(a + math.random(-2, 2), 1), math.max(b + math.random(-1, 1), 1))
    if count < CHOICES and not is_used[near_miss] then
      local food = add_answer(near_miss)
      if food then food.points = -5 end
      is_used[near_miss], count = true, count + 1
    end
  end
end

local function keep_asking()
  if not (right_food and right_food.on_board) then ask() end
end
rules.on_load = keep_asking
rules.on_step = keep_asking

function rules.foods.answer.on_eat(snake, food)
  if not snake.player then return end
  if food.points < 0 then
    game:play("hurt")
    game:say(question .. " is not " .. food.label)
    is_spoilt = true
    return
  end
  game:play("C5 E5 G5")
  game:say(question .. " = " .. food.label)
  answered = answered + 1
  if not is_spoilt then first_time = first_time + 1 end
  is_spoilt = false
  if answered >= QUESTIONS then game:finish(first_time .. " of " .. answered .. " right first time", true) end
end

function rules.on_draw(draw)
  draw:behind():text(question, (grid.width + 1) / 2, (grid.height + 1) / 2, "#ffffff55", 3.5)
  game:show("Sum", question)
  game:show("Done", answered .. " of " .. QUESTIONS)
end
