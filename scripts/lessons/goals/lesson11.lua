-- Each game is one of the league's, so a bot that does well here can play there.
local GAMES = 3
local MAX_STEPS = 3000

-- Plays until the bot has eaten so many foods, has crashed, or has gone long enough without a meal
-- to cross every cell.
local function play_for(play, seed, foods)
  play:restart_as_bot(seed)
  local meals, last_meal = 0, 0
  while meals < foods and game.step - last_meal < grid.width * grid.height and game.step < MAX_STEPS do
    if not play:move(".") then break end
    if snake.eaten > meals then meals, last_meal = snake.eaten, game.step end
  end
  return meals
end

-- One game can be lucky, so it must be done in most of them.
local function eats_in_most_games(play, wanted, foods_to_play_for)
  local counts, good_games = {}, 0
  for seed = 1, GAMES do
    counts[seed] = play_for(play, seed, foods_to_play_for)
    if counts[seed] >= wanted then good_games = good_games + 1 end
  end
  return good_games > GAMES / 2, "In " .. GAMES .. " games of classic it ate " .. table.concat(counts, ", ") .. "."
end

goal { "Make the bot turn before it crashes",
  hint = 'Above `return "right"`, write '
    .. '`for _, way in ipairs(WAYS) do if is_safe(snake, way) then return way end end`.',
  check = function(play)
    for seed = 1, GAMES do
      play:restart_as_bot(seed)
      play:move(("."):rep(60))
      if game.over then return false, "In a game of classic, it crashed in step " .. game.step .. "." end
    end
    return true
  end }

goal { "Make it find 2 foods",
  hint = "Give it a wish, above that loop. Write `local food = game.foods[1]`, and then "
    .. '`if food.y < snake.y and is_safe(snake, "up") then return "up" end`. '
    .. 'Do the same for "down" with `food.y > snake.y`, "left" with `food.x < snake.x`, '
    .. 'and "right" with `food.x > snake.x`.',
  check = function(play) return eats_in_most_games(play, 2, 2) end }

goal { "Make it eat 8 foods in one game",
  hint = 'It needs a line for each of the four ways, such as '
    .. '`if food.x > snake.x and is_safe(snake, "right") then return "right" end`. Keep the loop under them.',
  -- It plays on, so that a mistake which shows only when the bot is shut in is found here too.
  check = function(play) return eats_in_most_games(play, 8, math.huge) end }

goal { "Give your bot its own colour for the league",
  hint = 'At the very bottom, write the line `rules.snake.color = "hotpink"`.',
  check = function(play)
    play:restart_as_bot()
    play:move(".")
    return snake.color ~= rules.snake.color, "The bot has the same green as any snake."
  end }
