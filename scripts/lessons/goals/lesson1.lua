goal { "Make the snake faster: a speed of 8 or more",
  hint = "Find `rules.speed = 5`. Change the 5 to a bigger number, such as `rules.speed = 12`. Then save.",
  check = function() return rules.speed >= 8, "The speed is " .. rules.speed .. "." end }

goal { "Put 5 or more apples on the board",
  hint = "`food_count` is how many foods there are. Try `rules.food_count = 30`.",
  check = function() return #game.foods >= 5, "Apples on the board: " .. #game.foods .. "." end }

goal { "Go out at one edge, and come back at the other",
  hint = 'The walls are "solid". Change that line to `rules.walls = "wrap"`. Keep the quotes.',
  check = function(play)
    local far = math.ceil(math.max(grid.width, grid.height) / math.max(snake.pace, 0.25))
    local seen = "The snake did not get past the edge."
    for _, moves in ipairs { "R", "D", "U", "DL" } do
      play:restart()
      play:move(moves)
      for _ = 1, far do
        if play:count("wrapped") > 0 then return true end
        if not play:move(moves:sub(-1)) then break end
      end
      if play:count("bounced") > 0 then seen = "The snake bounced off the edge." end
      if play:count("died", "wall") > 0 then seen = "The snake hit the wall." end
    end
    return false, seen
  end }

local LIME = { lime = true, ["#00ff00"] = true, ["#0f0"] = true }

goal { "Give the snake a new colour",
  hint = 'A colour is text, so it needs quotes. Try `rules.snake.color = "gold"`.',
  check = function()
    local has_stripes = rules.snake.color and type(rules.snake.color) ~= "string"
    local color = tostring(snake.color):lower()
    if not rules.snake.color and color == "#4ade80" then return false, "The snake has been given no colour." end
    return has_stripes or not LIME[color], "The snake is still lime."
  end }

goal { "Switch the squares on the board off",
  hint = "The opposite of `true` is `false`. It needs no quotes: `rules.grid.chequered = false`.",
  check = function() return not rules.grid.chequered, "The board still has squares." end }
