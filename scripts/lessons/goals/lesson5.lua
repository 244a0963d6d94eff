local NOT_SHOWN = 'After a meal, no number called "Meals" is shown.'

-- A rival's meals would call the pupil's `on_eat` too, so these games have none.
local function restart_alone(play) play:restart_with("rules.rivals = {}") end

-- "meals" and "Meals:" will do too.
local function meals_shown()
  for label, value in pairs(game.shown) do
    if label:lower():find("^meals%W*$") then return value end
  end
end

-- What is shown after each of three meals. Steps pass between them.
local function counts(play)
  restart_alone(play)
  local shown = {}
  for meal = 1, 3 do
    play:feed("apple")
    play:wait(meal)
    shown[meal] = tonumber(meals_shown() or "")
    if not shown[meal] then return nil end
  end
  return shown, "After one, two and three meals it shows " .. table.concat(shown, ", ") .. "."
end

goal { "Start the count of meals at 100",
  hint = "The line `meals = 0` gives the variable its first value. Make it `meals = 100`.",
  check = function(play)
    local shown, seen = counts(play)
    if not shown then return false, NOT_SHOWN end
    local for_a_meal = shown[2] - shown[1]
    return shown[1] - for_a_meal == 100, seen
  end }

goal { "Count 2 for each meal",
  hint = "Change `meals = meals + 1` to `meals = meals + 2`.",
  check = function(play)
    local shown, seen = counts(play)
    if not shown then return false, NOT_SHOWN end
    return shown[2] - shown[1] == 2 and shown[3] - shown[2] == 2, seen
  end }

-- A solid tile of the pupil's own is a wall too.
local function walls(play)
  play:wait(1)
  local blocks = {}
  for name, tile in pairs(rules.tiles) do
    for _, block in ipairs(tile.solid and grid:find(name) or {}) do blocks[#blocks + 1] = block end
  end
  return blocks
end

goal { "Build 10 or more blocks of wall",
  hint = "`for x = 6, 10 do` counts from 6 to 10. Try `for x = 3, 18 do`.",
  check = function(play)
    local count = #walls(play)
    return count >= 10, "Blocks on the board: " .. count .. "."
  end }

goal { "Build in more than one row",
  hint = 'The 5 in `grid:set(x, 5, "wall")` is the row. Under that line, add `grid:set(x, 15, "wall")`.',
  check = function(play)
    local blocks = walls(play)
    if #blocks == 0 then return false, "There are no blocks on the board." end
    for _, block in ipairs(blocks) do
      if block.y ~= blocks[1].y then return true end
    end
    return false, "Every block is in row " .. blocks[1].y .. "."
  end }
