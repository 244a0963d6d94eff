local function count(things)
  local total = 0
  for _ in pairs(things) do total = total + 1 end
  return total
end

local function has_picture(things)
  for _, thing in pairs(things) do
    if thing.image then return true end
  end
end

local function count_tiles()
  local total = 0
  for name in pairs(rules.tiles) do total = total + #grid:find(name) end
  return total
end

local function as_text(value)
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, inner in pairs(value) do parts[#parts + 1] = key .. "=" .. as_text(inner) end
  return "{" .. table.concat(parts, ",") .. "}"
end

-- Leaves out the points and the growth that any apple gives.
local function what_a_player_notices()
  local apple = rules.foods.apple or { points = 0, grow = 0 }
  return as_text {
    rules = rules, said = game.said, played = game.played, shown = game.shown,
    foods = #game.foods, creatures = #game.creatures, tiles = count_tiles(),
    color = snake.color, pace = snake.pace, direction = snake.direction, step = game.step,
    score = snake.score - snake.eaten * apple.points,
    length = snake.length + snake.growing - snake.eaten * apple.grow,
  }
end

goal { "Give your game a name",
  hint = 'Change the title, as in `rules.title = "Space worm"`.',
  check = function() return rules.title ~= "My game" and not rules.title:find("%.lua$") end }

goal { "Have two or more foods, one with a picture",
  hint = 'Add one as in lesson 7: `rules.foods.star = { points = 20, image = "star" }`.',
  check = function() return count(rules.foods) >= 2 and has_picture(rules.foods) end }

goal { "Add a danger: a creature, some walls or a rival",
  hint = 'Try `rules.creatures.alien = { count = 2, image = "alien", move = "wander", deadly = true }`. '
    .. 'Or add a rival: `rules.rivals.viper = { bot = "careful" }`.',
  moves = "DDLLUURR",
  check = function() return count_tiles() > 0 or #game.creatures > 0 or #game.snakes > 1 end }

local without_meals

goal { "Make sure that a new game does not end at once",
  hint = "Keep dangers away from the start, and put `game:finish` inside an `if`.",
  moves = "...",
  check = function()
    without_meals = what_a_player_notices()
    return snake.alive and game.step == 3
  end }

-- This game has three steps too, so any difference comes from the meals.
goal { "Make something happen when you eat an apple",
  hint = 'Try `function rules.on_eat(snake) game:play("coin") end`. You can use `game:say("Yum")` too.',
  feed = { "apple", "apple", "apple" },
  check = function()
    return without_meals and what_a_player_notices() ~= without_meals,
      "Three apples gave only their points and their growth."
  end }

goal { "Let the player win by 1000 points",
  hint = 'Try `function rules.on_step() if snake.score >= 100 then game:finish("You win!", true) end end`.',
  score = 1000, feed = { "apple" }, moves = "..",
  check = function() return snake.alive and game.step < 3 end }
