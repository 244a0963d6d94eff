-- A rival's meals would call the pupil's `on_eat` too, so these games have none.
local function restart_alone(play) play:restart_with("rules.rivals = {}") end

local function speed() return math.floor(rules.speed * 100) / 100 end

goal { "Bug 1: it should get faster as the score goes up",
  hint = "Eat an apple, pause, and click the speed to ask why it is so. "
    .. "`8 - score / 20` gets smaller as the score grows. Change the minus sign to a plus: `8 + score / 20`.",
  check = function(play)
    local at_first = speed()
    play:wait(3)
    if speed() ~= at_first then return false, "The speed changes while the score stays the same." end
    for _ = 1, 20 do
      local before = speed()
      play:feed("apple")
      if speed() < before then
        return false, "At " .. snake.score .. " points, the speed fell from " .. before .. " to " .. speed() .. "."
      end
    end
    play:set_score(1000)
    return speed() > at_first, "The speed is " .. at_first .. " at the start, and " .. speed() .. " at 1000 points."
  end }

goal { "Bug 2: it should count the meals",
  hint = "Eat three apples, pause, and click `meals` under Variables. "
    .. "`meals = 1` makes it 1 every time. To add one, write `meals = meals + 1`.",
  check = function(play)
    restart_alone(play)
    for meal = 1, 7 do
      play:feed("apple")
      play:wait(1)
      local shown = game.shown.Meals
      if not shown then return false, "After meal " .. meal .. " it shows nothing." end
      if tonumber(shown) ~= meal then return false, "After meal " .. meal .. " it shows " .. shown .. "." end
    end
    return true
  end }

goal { "Bug 3: every third meal should give 100 more points",
  hint = "Eat three apples, pause, and click the number of the line that adds 100, to ask why it did not run. "
    .. "The percent sign in `meals % 3` gives what is left when you divide by 3: only ever 0, 1 or 2. "
    .. "Test `meals % 3 == 0`.",
  check = function(play)
    restart_alone(play)
    for meal = 1, 9 do
      local before = snake.score
      local wanted = rules.foods.apple.points + (meal % 3 == 0 and 100 or 0)
      play:feed("apple")
      play:wait(1)
      local gained = snake.score - before
      if gained ~= wanted then
        return false, "Meal " .. meal .. " should give " .. wanted .. ", but gave " .. gained .. "."
      end
    end
    return true
  end }
