local function walls() return grid:find("wall") end

goal { "Start the count of meals at 100",
  hint = "The line `meals = 0` gives the variable its first value. Make it `meals = 100`.",
  feed = { "apple" },
  check = function() return tonumber(game.shown.Meals) >= 100 end }

goal { "Count 2 for each meal",
  hint = "Change `meals = meals + 1` to `meals = meals + 2`.",
  feed = { "apple", "apple", "apple" },
  check = function() return tonumber(game.shown.Meals) % 100 == 6 end }

goal { "Build 10 or more blocks of wall",
  hint = "`for x = 6, 10 do` counts from 6 to 10. Try `for x = 3, 18 do`.",
  check = function() return #walls() >= 10, "There are " .. #walls() .. " blocks." end }

goal { "Build in more than one row",
  hint = 'The 5 in `grid:set(x, 5, "wall")` is the row. Under that line, add `grid:set(x, 15, "wall")`.',
  check = function()
    for _, wall in ipairs(walls()) do
      if wall.y ~= walls()[1].y then return true end
    end
  end }
