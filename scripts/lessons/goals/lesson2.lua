local function score() return snake.score end
local function length() return snake.length + snake.growing end

-- Checks what each of two meals adds, and that it is the meal that adds it.
local function each_meal_adds(play, food, measure, wanted, saying)
  for _ = 1, 2 do
    local before = measure()
    play:feed(food)
    if measure() - before ~= wanted then return false, saying:format(measure() - before) end
  end
  local before = measure()
  play:wait(3)
  return measure() == before, "It also changes in a step with no meal."
end

goal { "Make an apple worth 3 points",
  hint = "In the apple's curly brackets, change `points = 1` to `points = 3`.",
  check = function(play) return each_meal_adds(play, "apple", score, 3, "An apple gave %d.") end }

goal { "Make a plum grow the snake by 5",
  hint = "In the plum's curly brackets, change `grow = 1,` to `grow = 5,`. Keep the comma.",
  check = function(play) return each_meal_adds(play, "plum", length, 5, "A plum made it grow by %d.") end }

goal { "Make plums come more often than apples",
  hint = "More `weight` comes more often. An apple has 1, so give the plum `weight = 9,`.",
  check = function()
    local plum, apple = rules.foods.plum.weight, rules.foods.apple.weight
    return plum > apple, "A plum's weight is " .. plum .. ", and an apple's is " .. apple .. "."
  end }

goal { "Switch on the star, worth 20 points",
  hint = "Lua skips a line that starts with two dashes. Delete the `--` before `rules.foods.star`.",
  check = function(play)
    local is_worth_20, seen = each_meal_adds(play, "star", score, 20, "A star gave %d.")
    if not is_worth_20 then return false, seen end
    play:feed("apple")
    return rules.foods.star.weight > 0 or play:count("added", "star") > 0, "With a weight of 0, no star ever comes."
  end }

-- All that is said as a meal brings the score to `target`. Numbers are left out, since a banner that
-- only tells the score is the same message each time.
local function words_on_reaching(play, target)
  play:restart()
  play:feed("apple")
  local points = snake.score
  play:restart()
  if points > 0 and points < 5 then
    play:set_score(target - points)
    play:feed("apple")
  else
    play:set_score(target)
  end
  play:wait(1)
  local words = {}
  for _, text in ipairs(game.said) do
    if text:find("%S") then words[text:gsub("%d", "")] = text end
  end
  return words
end

goal { "Show a new message at 5 points",
  hint = 'Under the line with "Hungry", add the line `[5] = "Snack time",`.',
  check = function(play)
    local at_4 = words_on_reaching(play, 4)
    local seen = "At 5 points, no new message shows."
    for words, text in pairs(words_on_reaching(play, 5)) do
      if not at_4[words] then return true end
      seen = '"' .. text .. '" shows before 5 points.'
    end
    return false, seen
  end }
