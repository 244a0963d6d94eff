local function ghosts()
  local count = 0
  for _, creature in ipairs(game.creatures) do
    if creature.name == "ghost" then count = count + 1 end
  end
  return count
end

goal { "Put a creature called ghost on the board",
  hint = "Write the line `rules.creatures.ghost = { count = 1 }`. Then save.",
  moves = ".",
  check = function() return ghosts() > 0 end }

goal { "Give the ghost a picture",
  hint = 'Under that, write the line `rules.creatures.ghost.image = "ghost"`.',
  check = function() return rules.creatures.ghost.image end }

goal { "Make the ghost chase you",
  hint = 'Write the line `rules.creatures.ghost.move = "chase"`.',
  check = function()
    local move = rules.creatures.ghost.move
    return move == "chase" or type(move) == "function"
  end }

goal { "Make it slower than you, so that you have a chance",
  hint = "Your pace is 1 cell a step. For half of that, write `rules.creatures.ghost.pace = 0.5`.",
  check = function() return rules.creatures.ghost.pace > 0 and rules.creatures.ghost.pace < snake.pace end }

goal { "End the game when the ghost catches you",
  hint = "Write the line `rules.creatures.ghost.deadly = true`.",
  -- The snake runs in a small circle, and waits to be caught.
  moves = ("DDLLUURR"):rep(40),
  check = function() return ghosts() > 0 and game.step > 3 and game.step < 320 end }

goal { "Bring one more ghost with each meal",
  hint = 'Write the line `function rules.on_eat() game:add_creature("ghost") end`.',
  feed = { "apple", "apple" },
  check = function()
    local new = 0
    for _, creature in ipairs(game.creatures) do
      if creature.name == "ghost" and creature.age < game.step then new = new + 1 end
    end
    return new == 2, "Two meals brought " .. new .. " new ghosts."
  end }
