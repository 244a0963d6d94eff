local function steps(count) return ("."):rep(count) end
local function time() return tonumber(game.shown.Time) end
local function is_about(wanted) return math.abs(time() - wanted) <= 1 end
local NO_TIME = 'Nothing called "Time" is shown yet.'

goal { 'Show a number called "Time"',
  hint = 'Above the function, write `time = 100`. Inside it, write `game:show("Time", time)`.',
  moves = steps(1),
  check = function() return time(), NO_TIME end }

goal { "Count down from 100, by 1 in each step",
  hint = "Inside the function, above the `game:show` line, write `time = time - 1`.",
  moves = steps(30),
  check = function()
    if not time() then return false, NO_TIME end
    local is_right = is_about(70) or is_about(70 + 20 * snake.eaten)
    return is_right, "After 30 steps it should show 70, but shows " .. time() .. "."
  end }

goal { "End the game when the time is up",
  hint = 'Above the `end` of the function, write `if time <= 0 then game:finish("Time is up!") end`.',
  moves = steps(300),
  check = function()
    if game.step == 300 then return false, "After 300 steps the game was still going." end
    return game.step >= 99
  end }

goal { "Give 20 more time for each meal",
  hint = "At the very bottom, write the line `function rules.on_eat() time = time + 20 end`.",
  feed = { "apple", "apple" }, moves = steps(1),
  check = function()
    if not time() then return false, NO_TIME end
    return is_about(97 + 20 * snake.eaten), "After 2 meals in 3 steps it should show 137, but shows " .. time() .. "."
  end }
