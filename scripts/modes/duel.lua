-- Two people share a keyboard or a screen. The first to take three rounds wins.
local ROUNDS_TO_WIN = 3

rules.title = "Duel"
rules.grid = { width = 28, height = 20 }
rules.speed = 9
rules.food_count = 3
rules.show_score = false
rules.snake = { x = 23, y = 14, direction = "left", length = 4, color = "#4ade80", label = "Green" }
rules.rivals.blue = { player = true, x = 6, y = 7, length = 4, color = "#60a5fa" }
rules.foods.apple = { grow = 3, points = 0 }

local wins = { player = 0, blue = 0 }
local NAMES = { player = "Green", blue = "Blue" }

local judged_step = 0

local function players_standing()
  local standing = {}
  for _, each in ipairs(game.snakes) do
    if each.player and each.alive then table.insert(standing, each.name) end
  end
  return standing
end

local function end_round(winner)
  if winner then wins[winner] = wins[winner] + 1 end
  if winner and wins[winner] >= ROUNDS_TO_WIN then
    game:finish(NAMES[winner] .. " wins the duel", true)
  else
    game:say(winner and NAMES[winner] .. " takes the round" or "A draw")
    for _, each in ipairs(game.snakes) do each:respawn() end
  end
end

function rules.on_step()
  judged_step = game.step
  local standing = players_standing()
  if #standing <= 1 then end_round(standing[1]) end
  -- The scoreboard counts rounds, whatever points a mod gives.
  for _, each in ipairs(game.snakes) do each.score = wins[each.name] or 0 end
end

-- A mod's `on_step` comes after ours, and must not end the game by killing both.
function rules.on_die()
  if judged_step == game.step and #players_standing() == 0 then end_round(nil) end
end
