-- A game can have any number of foods and dangers. This many of each are tried.
local MAX_KINDS = 10

local function names_in(things)
  local names = {}
  for name in pairs(things) do
    if #names < MAX_KINDS then names[#names + 1] = name end
  end
  return names
end

-- The creatures and tiles that have been on the board, in the order in which they came.
local function things_seen()
  local names, is_listed = {}, {}
  for _, event in ipairs(game.events) do
    if event.kind == "added" and event.is ~= "food" and not is_listed[event.name] and #names < MAX_KINDS then
      is_listed[tostring(event.name)] = true
      names[#names + 1] = event.name
    end
  end
  return names
end

local function length() return snake.length + snake.growing end

goal { "Give your game a name",
  hint = 'Change the title, as in `rules.title = "Space worm"`.',
  check = function()
    local title = rules.title:lower()
    local is_file_name = title:find("%.lua$") or title:find("%.txt$")
    if is_file_name or not title:find("%S") then return false, "The game has no title." end
    return title ~= "my game", 'It is still called "' .. rules.title .. '".'
  end }

goal { "Have two or more foods, one with a picture",
  hint = 'Add one as in lesson 7: `rules.foods.star = { points = 20, image = "star" }`.',
  check = function()
    if #names_in(rules.foods) < 2 then return false, "There is only one kind of food." end
    for _, foods in ipairs { rules.foods, game.foods } do
      for _, food in pairs(foods) do
        if food.image then return true end
      end
    end
    return false, "No food has an `image`."
  end }

-- Some dangers take one of several lives, so the snake runs into it a few times.
local function does_harm(play, name)
  if rules.tiles[name] and rules.tiles[name].solid then return true end
  for _ = 1, 5 do
    local score, cells = snake.score, length()
    if not play:meet(name) or game.won then return false end
    if game.over or play:count("died") > 0 or snake.score < score or length() < cells then return true end
  end
  return false
end

goal { "Add a danger: a creature, some walls or a rival",
  hint = 'Try `rules.creatures.alien = { count = 2, image = "alien", move = "wander", deadly = true }`. '
    .. 'Or add a rival: `rules.rivals.viper = { bot = "careful" }`.',
  check = function(play)
    local seen = "No creature, block of wall or rival came on the board."
    -- A danger may be there from the start, or come with meals, or with time.
    local food = rules.foods.apple and "apple" or names_in(rules.foods)[1]
    local lead_ups = {
      function() play:wait(1) end,
      function() play:feed(food, 5) end,
      function() play:wait(100) end,
      function() play:feed(food, 30) end,
    }
    for _, lead_up in ipairs(lead_ups) do
      play:restart()
      lead_up()
      if #game.snakes > 1 then return true end
      for _, name in ipairs(things_seen()) do
        play:restart()
        lead_up()
        if game.over then play:restart() end
        if snake.score == 0 then play:set_score(10) end
        if does_harm(play, name) then return true end
        seen = "The snake ran into the `" .. name .. "`, and came to no harm."
      end
    end
    play:restart() -- how the last game ended is beside the point
    return false, seen
  end }

-- One food may be a trophy or a poison, but they cannot all end the game.
local function ends_with_any_meal(play)
  for _, food in ipairs(names_in(rules.foods)) do
    play:restart()
    play:feed(food)
    play:wait(1)
    if not game.over then return false end
  end
  return true
end

goal { "Make sure that a new game does not end at once",
  hint = "Keep dangers away from the start, and put `game:finish` inside an `if`.",
  check = function(play)
    for _ = 1, 3 do play:press(snake.direction) end
    if game.over then return false end
    return not ends_with_any_meal(play), "The game ends with the first meal."
  end }

local function as_text(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, inner in pairs(value) do parts[#parts + 1] = key .. "=" .. as_text(inner) end
  return "{" .. table.concat(parts, ",") .. "}"
end

local function changes_to_the_board()
  local count = 0
  for _, event in ipairs(game.events) do
    if event.is == "creature" or event.is == "tile" then count = count + 1 end
  end
  return count
end

-- A label that only repeats the snake's length or its score is always the same.
local function labels_shown()
  local shown = {}
  for label, value in pairs(game.shown) do
    local is_repeat = tonumber(value) == snake.length or tonumber(value) == snake.score
    shown[label] = is_repeat and "as ever" or value
  end
  return shown
end

-- Leaves out the points and the growth that any apple gives.
local function what_a_player_notices()
  local apple = rules.foods.apple or { points = 0, grow = 0 }
  return as_text {
    rules = rules, said = game.said, played = game.played, shown = labels_shown(),
    foods = #game.foods, changes = changes_to_the_board(), color = snake.color, pace = snake.pace,
    score = snake.score - snake.eaten * apple.points,
    length = length() - snake.eaten * apple.grow,
  }
end

goal { "Make something happen when you eat an apple",
  hint = 'Try `function rules.on_eat(snake) game:play("coin") end`. You can use `game:say("Yum")` too.',
  check = function(play)
    local tail = snake.cells[snake.length]
    play:feed("apple")
    local has_turned_round = snake.length > 2 and math.abs(snake.x - tail.x) + math.abs(snake.y - tail.y) <= 1
    play:feed("apple", 2)
    local with_meals, steps = what_a_player_notices(), game.step
    play:restart()
    play:wait(steps)
    return has_turned_round or what_a_player_notices() ~= with_meals,
      "Three apples gave only their points and their growth."
  end }

local function eat_until_the_end(play, foods)
  for meal = 1, 110 do
    local is_last = snake.score >= 1000
    if not play:feed(foods[meal % #foods + 1]) or is_last then break end
  end
end

local MEALS_FOR_A_DOOR = 30

-- The ways in which a player might go for a win.
local function ways_to_win(play)
  local foods = names_in(rules.foods)
  local ways = {}
  for _, name in ipairs(foods) do
    ways[#ways + 1] = function() eat_until_the_end(play, { name }) end
    ways[#ways + 1] = function() play:set_score(1000) play:feed(name) end
  end
  if #foods > 1 then ways[#ways + 1] = function() eat_until_the_end(play, foods) end end
  -- A door may come only after some meals.
  local food = rules.foods.apple and "apple" or foods[1]
  play:restart()
  play:wait(3)
  play:feed(food, MEALS_FOR_A_DOOR)
  for _, name in ipairs(things_seen()) do
    ways[#ways + 1] = function()
      play:wait(3)
      for _ = 1, MEALS_FOR_A_DOOR do
        if play:count("added", name) > 0 or not play:feed(food) then break end
      end
      for _ = 1, 20 do play:meet(name) end
    end
  end
  ways[#ways + 1] = function() play:wait(2000) end
  return ways
end

goal { "Let the player win by 1000 points",
  hint = 'Try `function rules.on_step() if snake.score >= 100 then game:finish("You win!", true) end end`.',
  check = function(play)
    play:wait(3)
    if game.won then return false, "The game is won in step " .. game.step .. ", with nothing done." end
    if game.over then return false end
    if ends_with_any_meal(play) then return false, "The game ends with the first meal." end
    local seen = "The snake ate, waited and ran into things, and did not win. It presses no keys of yours."
    for _, way in ipairs(ways_to_win(play)) do
      play:restart()
      way()
      play:wait(2)
      local is_board_full = snake.length >= grid.width * grid.height
      if game.won and not is_board_full then return true end
      if game.over and snake.alive and not game.won then
        seen = "The game ended at " .. snake.score .. " points, with no win. A win needs `true` in `game:finish`."
      end
    end
    return false, seen
  end }
