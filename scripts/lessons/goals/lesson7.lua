goal { "Add a food called pizza",
  hint = "Write the line `rules.foods.pizza = { points = 25 }`. Then save.",
  check = function(play)
    local names = {}
    for name in pairs(rules.foods) do names[#names + 1] = name end
    if not rules.foods.pizza then return false, "The foods are: " .. table.concat(names, ", ") .. "." end
    if rules.foods.pizza.weight > 0 then return true end
    play:wait(100)
    if rules.foods.apple then play:feed("apple", 10) end
    return play:count("added", "pizza") > 0, "With a weight of 0, no pizza ever comes."
  end }

goal { "Make the pizza worth 25 points",
  hint = "Put `points = 25` between its curly brackets: `rules.foods.pizza = { points = 25 }`.",
  check = function(play)
    for _ = 1, 2 do
      local before = snake.score
      play:feed("pizza")
      play:wait(1)
      if snake.score - before ~= 25 then return false, "A pizza gave " .. snake.score - before .. "." end
    end
    return true
  end }

-- It looks at one on the board, since `on_food` can give a picture too.
local function has_picture(play, name)
  if rules.foods[name].image then return true end
  play:restart_with(("function rules.on_start() game:add_food(%q) end"):format(name))
  for _, food in ipairs(game.foods) do
    if food.name == name and food.image then return true end
  end
  return false
end

goal { "Give the pizza a picture",
  hint = 'Add a comma and an image: `rules.foods.pizza = { points = 25, image = "pizza" }`.',
  check = function(play)
    if not rules.foods.pizza then return false, "There is no food called `pizza` yet." end
    return has_picture(play, "pizza"), "The pizza has no `image`."
  end }

local function sounds_by_name()
  local counts = {}
  for _, name in ipairs(game.played) do counts[name] = (counts[name] or 0) + 1 end
  return counts
end

goal { "Play a sound when you eat a pizza",
  hint = 'Under the pizza, write the line `function rules.foods.pizza.on_eat() game:play("coin") end`.',
  check = function(play)
    play:feed("pizza")
    local with_pizza, steps = sounds_by_name(), game.step
    play:restart()
    play:wait(steps)
    local without_pizza = sounds_by_name()
    for name, count in pairs(with_pizza) do
      if count > (without_pizza[name] or 0) then return true end
    end
    return false, next(with_pizza) and "The same sounds play when no pizza is eaten." or "Eating a pizza made no sound."
  end }

local MAX_FOODS_TRIED = 20

local function takes_points(play, name)
  play:restart()
  play:set_score(7) -- enough to lose some, and too few to win
  play:wait(1)
  local before = snake.score
  play:wait(1)
  local in_any_step = snake.score - before
  before = snake.score
  play:feed(name)
  return snake.score - before < math.min(in_any_step, 0)
end

goal { "Invent a food with a picture that takes points away",
  hint = 'Choose its name yourself. One way is `rules.foods.sock = { points = -10, image = "socks" }`.',
  check = function(play)
    local names = {}
    for name in pairs(rules.foods) do
      if name ~= "apple" then names[#names + 1] = name end
    end
    local seen = "No new food takes points away."
    for position = 1, math.min(#names, MAX_FOODS_TRIED) do
      if takes_points(play, names[position]) then
        if has_picture(play, names[position]) then return true end
        seen = "`" .. names[position] .. "` takes points away, but has no `image`."
      end
    end
    return false, seen
  end }
