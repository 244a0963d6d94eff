local SPELLINGS = { ["#ff6347"] = "tomato", ["#da70d6"] = "orchid" }

-- A rival's meals would call the pupil's `on_eat` too, so these games have none.
local function restart_alone(play) play:restart_with("rules.rivals = {}") end

-- Checks the colour after this food, both as the first meal and after the other food.
local function is_color_after(play, food, other_food, wanted)
  for _, meals in ipairs { { food }, { other_food, food } } do
    restart_alone(play)
    for _, meal in ipairs(meals) do play:feed(meal) end
    play:wait(1)
    local color = tostring(snake.color):lower()
    if (SPELLINGS[color] or color) ~= wanted then
      return false, "After one " .. table.concat(meals, " and then one ") .. ', it is "' .. snake.color .. '".'
    end
  end
  return true
end

goal { 'Turn the snake "tomato" when it eats an apple',
  hint = 'An apple is not a plum, so the line after `else` runs. Make it `snake.color = "tomato"`.',
  check = function(play) return is_color_after(play, "apple", "plum", "tomato") end }

goal { 'Keep it "orchid" after a plum',
  hint = 'Under `if food.name == "plum" then` you need `snake.color = "orchid"`.',
  check = function(play) return is_color_after(play, "plum", "apple", "orchid") end }

-- After so many meals, it goes straight on to the edge and eats nothing more.
local function edge_after(play, food, meals)
  restart_alone(play)
  play:feed(food, meals)
  local score, wraps = snake.score, play:count("wrapped")
  for _ = 1, math.ceil(math.max(grid.width, grid.height) / math.max(snake.pace, 0.25)) do
    play:press(snake.direction)
    if play:count("wrapped") > wraps then return "wrap", score end
    if play:count("died", "wall") > 0 then return "solid", score end
  end
  return "neither", score
end

local function meals_for(play, food, score)
  restart_alone(play)
  for meals = 1, 30 do
    play:feed(food)
    if snake.score >= score then return meals end
  end
  return 30
end

-- A plum that takes points away never gets the snake to a score.
local function foods_with_points()
  return rules.foods.plum.points > 0 and { "apple", "plum" } or { "apple" }
end

local PLURALS = { apple = "apples", plum = "plums" }
local SEEN = {
  wrap = "With %s points from %s, the snake came back at the other edge.",
  solid = "With %s points from %s, the snake hit the wall.",
  neither = "With %s points from %s, the snake did not wrap, and did not hit the wall.",
}

local function is_edge_after(play, food, meals, wanted)
  local edge, score = edge_after(play, food, meals)
  return edge == wanted, SEEN[edge]:format(score, PLURALS[food])
end

goal { "Make the walls wrap from 30 points",
  hint = "A greater-than sign with an equals sign, `>=`, means this much or more. "
    .. "Change the test to `if snake.score >= 30 then`.",
  check = function(play)
    for _, food in ipairs(foods_with_points()) do
      local enough = meals_for(play, food, 30)
      for meals = enough, enough + 1 do
        local wraps, seen = is_edge_after(play, food, meals, "wrap")
        if not wraps then return false, seen end
      end
    end
    return true
  end }

goal { "Keep the walls solid below 30 points",
  hint = 'The line `rules.walls = "wrap"` must stay between `if snake.score >= 30 then` and its `end`.',
  check = function(play)
    for _, food in ipairs(foods_with_points()) do
      for _, meals in ipairs { 0, meals_for(play, food, 30) - 1 } do
        local is_solid, seen = is_edge_after(play, food, meals, "solid")
        if not is_solid then return false, seen end
      end
    end
    return true
  end }

local function without_numbers(text) return (text:gsub("%d", "")) end

local function says_something_new_at_50(play, food)
  local meals = meals_for(play, food, 50)
  restart_alone(play)
  play:feed(food, math.max(meals - 2, 0))
  local before_last_meal = #game.said
  play:feed(food, math.min(meals - 1, 1))
  play:wait(1)
  local earlier, heard = {}, #game.said
  for position, text in ipairs(game.said) do
    earlier[text] = true
    -- A banner that tells the score at every meal is the same message each time.
    if position > before_last_meal then earlier[without_numbers(text)] = true end
  end
  play:feed(food)
  play:wait(1)
  local said = game.said
  for position = heard + 1, #said do
    local text = said[position]
    if text:find("%S") and not earlier[text] and not earlier[without_numbers(text)] then return true end
  end
  if heard > 0 then return false, 'It says "' .. said[heard] .. '" before 50 points, and nothing new at 50.' end
  return false, "With " .. snake.score .. " points from " .. PLURALS[food] .. ", nothing has been said."
end

goal { "Say something when the score gets to 50",
  hint = 'Above the last `end`, add the line `if snake.score == 50 then game:say("Fifty!") end`.',
  check = function(play)
    for _, food in ipairs(foods_with_points()) do
      local is_said, seen = says_something_new_at_50(play, food)
      if not is_said then return false, seen end
    end
    return true
  end }
