-- The snake eats its way there, so that a speed which each meal puts up counts too.
local function speed_at(play, score)
  for _ = 1, 100 do
    if snake.score >= score or not play:feed("apple") then break end
  end
  play:set_score(score)
  play:wait(1)
  return rules.speed, "At " .. score .. " points the speed is " .. math.floor(rules.speed * 100) / 100 .. "."
end

goal { "Be faster at 100 points: a speed of 10 or more",
  hint = "Use the score in your answer. Change `return 5` to `return 5 + score / 10`.",
  check = function(play)
    local at_first = rules.speed
    local speed, seen = speed_at(play, 100)
    if speed >= 10 and speed <= at_first then return false, seen .. " That is no faster than at the start." end
    return speed >= 10, seen
  end }

goal { "Still start slowly: 7 or less at 0 points",
  hint = "At the start, `score` is 0. So `return 5 + score / 10` gives 5.",
  check = function(play)
    local speed, seen = speed_at(play, 0)
    return speed <= 7, seen
  end }

goal { "At 1000 points, keep the speed between 10 and 20",
  hint = "`math.min` picks the smaller of two numbers. Try `return math.min(5 + score / 10, 12)`.",
  check = function(play)
    local speed, seen = speed_at(play, 1000)
    return speed >= 10 and speed <= 20, seen
  end }

-- What is said from here on, in small letters.
local function listen()
  local heard = #game.said
  return function() return table.concat(game.said, " ", heard + 1):lower() end
end

-- It takes two foods to tell `food.name` from a name that was typed in.
local function foods_to_try(play)
  for name in pairs(rules.foods) do
    if name ~= "apple" then return { "apple", name }, "" end
  end
  play:restart_with("rules.foods.kiwi = { weight = 0 }")
  return { "apple", "kiwi" }, "This task adds a kiwi to the foods. "
end

goal { "Say the name of the food that you eat",
  hint = 'Two dots, `..`, join texts. Try `game:say("Yum, " .. food.name)`.',
  check = function(play)
    local foods, preface = foods_to_try(play)
    local said = listen()
    play:wait(3)
    if said():find("apple") then return false, 'It says "apple" before anything is eaten.' end
    for _, food in ipairs(foods) do
      said = listen()
      play:feed(food)
      local meal = (food == "apple" and "" or preface) .. "The snake ate one " .. food
      if said() == "" then return false, meal .. ", and nothing was said." end
      if not said():find(food:lower(), 1, true) then return false, meal .. ', and it said "' .. said() .. '".' end
    end
    return true
  end }

local function length() return snake.length + snake.growing end

goal { "Grow by 4 with each meal",
  hint = "An apple gives 1. For 3 more, add the line `snake:grow(3)` under the `game:say` line.",
  check = function(play)
    for _ = 1, 3 do
      local before = length()
      play:feed("apple")
      if length() - before ~= 4 then return false, "A meal made it grow by " .. length() - before .. "." end
    end
    local before = length()
    play:wait(3)
    return length() == before, "It also grows in a step with no meal."
  end }
