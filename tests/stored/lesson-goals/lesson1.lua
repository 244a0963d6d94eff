goal { "Make the snake faster: a speed of 8 or more",
  hint = "Find `rules.speed = 5`. Change the 5 to a bigger number, such as `rules.speed = 12`. Then save.",
  check = function() return rules.speed >= 8 end }

goal { "Put 5 or more apples on the board",
  hint = "`food_count` is how many foods there are. Try `rules.food_count = 30`.",
  check = function() return #game.foods >= 5 end }

goal { "Go out at one edge, and come back at the other",
  hint = 'The walls are "solid". Change that line to `rules.walls = "wrap"`. Keep the quotes.',
  moves = ("."):rep(40),
  check = function()
    local has_gone_far = snake.alive and game.step * snake.pace >= 40
    return has_gone_far and rules.walls ~= "bounce" and rules.walls ~= "stop"
  end }

goal { "Give the snake a new colour",
  hint = 'A colour is text, so it needs quotes. Try `rules.snake.color = "gold"`.',
  check = function() return rules.snake.color and tostring(snake.color):lower() ~= "lime" end }

goal { "Switch the squares on the board off",
  hint = "The opposite of `true` is `false`. It needs no quotes: `rules.grid.chequered = false`.",
  check = function() return not rules.grid.chequered end }
