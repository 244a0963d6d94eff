local function steps(count) return ("."):rep(count) end
local function has_own_bot() return type(rules.snake.bot) == "function" end

goal { "Make the bot turn before it crashes",
  hint = 'Above `return "right"`, write '
    .. '`for _, way in ipairs(WAYS) do if is_safe(snake, way) then return way end end`.',
  moves = steps(40),
  check = function() return has_own_bot() and snake.alive and game.step == 40 end }

goal { "Make it find 2 foods",
  hint = "Give it a wish, above that loop. Write `local food = game.foods[1]`, and then "
    .. '`if food.y < snake.y and is_safe(snake, "up") then return "up" end`. '
    .. 'Do the same for "down" with `food.y > snake.y`, "left" with `food.x < snake.x`, '
    .. 'and "right" with `food.x > snake.x`.',
  moves = steps(100),
  check = function() return has_own_bot() and snake.eaten >= 2 end }

goal { "Make it eat 8 foods in one game",
  hint = 'It needs a line for each of the four ways, such as '
    .. '`if food.x > snake.x and is_safe(snake, "right") then return "right" end`. Keep the loop under them.',
  moves = steps(300),
  check = function() return has_own_bot() and snake.eaten >= 8, "It ate " .. snake.eaten .. "." end }

goal { "Give your bot its own colour for the league",
  hint = 'At the very bottom, write the line `rules.snake.color = "hotpink"`.',
  check = function() return rules.snake.color end }
