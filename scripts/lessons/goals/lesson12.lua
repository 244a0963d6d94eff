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
  check = function()
    for name in pairs(rules.tiles) do
      if #grid:find(name) > 0 then return true end
    end
    return #game.creatures > 0 or #game.snakes > 1
  end }

goal { "Make something happen when you eat",
  hint = 'Try `function rules.on_eat(snake) game:play("coin") end`. You can use `game:say("Yum")` too.',
  check = function()
    for _, food in pairs(rules.foods) do
      if food.on_eat then return true end
    end
    return rules.on_eat
  end }

goal { "Let the player win by 1000 points",
  hint = 'Try `function rules.on_step() if snake.score >= 100 then game:finish("You win!", true) end end`.',
  score = 1000, feed = { "apple" }, moves = "..",
  check = function() return snake.alive and game.step < 3 end }

goal { "Make sure that a new game does not end at once",
  hint = "Keep dangers away from the start, and put `game:finish` inside an `if`.",
  moves = "...",
  check = function() return snake.alive and game.step == 3 end }
