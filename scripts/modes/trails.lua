-- Light cycles for up to four people. Bots ride until somebody steers in their place.
local ROUNDS_TO_WIN = 3
local SPEED = 10
local SIGHT = 12 -- cells that a bot looks along

rules.title = "Trails"
rules.grid = { width = 40, height = 30, color = "#070b1a", frame_color = "#312e81", chequered = false }
rules.food_count = 0
rules.show_score = false
rules.snake = {
  x = 36, y = 22, direction = "left", length = 2, color = "#22d3ee", head_color = "white", label = "Blue",
}

local SIDES = {
  up = { "left", "right" }, down = { "left", "right" }, left = { "up", "down" }, right = { "up", "down" },
}

local function clear_run(snake, way, most)
  local x, y = snake.x, snake.y
  for cells = 0, most - 1 do
    local next_x, next_y = grid:neighbor(x, y, way)
    if not (next_x and next_y and grid:is_safe(next_x, next_y)) then return cells end
    x, y = next_x, next_y
  end
  return most
end

-- It goes straight on until that is blocked, or it feels like a change. Then it takes the longest run.
local function bot(snake)
  if snake.data.has_rider then return end
  local best = snake.direction
  local longest = clear_run(snake, best, 1)
  if longest == 1 and math.random(15) > 1 then return end
  for _, way in ipairs(SIDES[best]) do
    local run = clear_run(snake, way, SIGHT)
    if run > longest then best, longest = way, run end
  end
  return best
end

local function cycle(x, y, direction, color)
  return {
    player = true, bot = bot, x = x, y = y, direction = direction, length = 2, color = color, head_color = "white",
  }
end
rules.rivals = {
  gold = cycle(5, 9, "right", "#facc15"),
  lime = cycle(29, 4, "down", "#a3e635"),
  pink = cycle(12, 27, "up", "#f472b6"),
}

local NAMES = { player = "Blue", gold = "Gold", lime = "Lime", pink = "Pink" }
local wins = { player = 0, gold = 0, lime = 0, pink = 0 }
local is_anyone_riding = true

function rules.on_key(snake)
  snake.data.has_rider = true
end

-- Once every person is out, the bots finish the round in a hurry.
function rules.speed()
  return is_anyone_riding and SPEED or 4 * SPEED
end

local function end_round(winner)
  if winner then wins[winner] = wins[winner] + 1 end
  if winner and wins[winner] >= ROUNDS_TO_WIN then
    game:finish(NAMES[winner] .. " wins the match", is_anyone_riding)
    return
  end
  game:play("bell")
  game:say(winner and NAMES[winner] .. " takes the round" or "A draw")
  for _, each in ipairs(game.snakes) do each:respawn() end
  is_anyone_riding = true
end

function rules.on_step()
  local standing = {}
  is_anyone_riding = false
  for _, each in ipairs(game.snakes) do
    if each.player and each.alive then
      each:grow(1) -- so its tail never moves
      table.insert(standing, each.name)
      if each == snake or each.data.has_rider then is_anyone_riding = true end
    end
  end
  if #standing <= 1 then end_round(standing[1]) end
  for _, each in ipairs(game.snakes) do each.score = wins[each.name] or 0 end -- for the scoreboard
end

function rules.on_die()
  game:play("boom")
end
