-- A lucky hit wins 5 points, which must not count.
local function spent() return -snake.score % 5 end

goal { "Add a key called fire",
  hint = 'Under "Add your key", write the line `rules.keys.fire = "F"`. Then save.',
  check = function() return rules.keys.fire end }

goal { "Play a sound when you press it",
  hint = 'Inside `on_key`, write the line `if key == "fire" then game:play("laser") end`.',
  score = 5, press = { "fire" },
  check = function() return #game.played > 0 end }

goal { "Make it fire a shot",
  hint = 'Next to the sound, before its `end`, write `game:add_creature("shot", snake.x, snake.y, snake.direction)`.',
  score = 5, press = { "fire" },
  check = function()
    for _, creature in ipairs(game.creatures) do
      if creature.age < game.step then return true end
    end
  end }

goal { "Make each shot cost 1 point",
  hint = "Next to the shot, before its `end`, write `snake.score = snake.score - 1`.",
  score = 5, press = { "fire", "fire" },
  check = function() return spent() == 2, "Two shots cost " .. spent() .. " points." end }

goal { "Fire only with that key, and not with the arrows",
  hint = 'All that a shot does must be between `if key == "fire" then` and its `end`.',
  score = 5, press = { "up", "left", "fire" },
  check = function() return #game.played == 1 and spent() == 1 end }
