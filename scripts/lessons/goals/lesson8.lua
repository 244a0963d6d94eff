local NO_TIME = 'No number called "Time" is shown yet.'

-- A rival's meals would call the pupil's `on_eat` too, so these games have none.
local function restart_alone(play) play:restart_with("rules.rivals = {}") end

-- "time" and "Time:" will do too, and so will "99s".
local function time()
  for label, value in pairs(game.shown) do
    if label:lower():find("^time%W*$") then return tonumber(value:match("^%s*(-?[%d.]+)%s*%a*$") or "") end
  end
end

goal { 'Show a number called "Time"',
  hint = 'Above the function, write `time = 100`. Inside it, write `game:show("Time", time)`.',
  check = function(play)
    play:wait(1)
    return time() ~= nil, NO_TIME
  end }

goal { "Count down from 100, by 1 in each step",
  hint = "Inside the function, above the `game:show` line, write `time = time - 1`.",
  check = function(play)
    restart_alone(play)
    play:wait(1)
    local first = time()
    if not first then return false, NO_TIME end
    -- It is 100 if the time is shown before it goes down.
    if first ~= 99 and first ~= 100 then return false, "After one step it shows " .. first .. "." end
    for step = 2, 60 do
      if not play:wait(1) then return false end
      local wanted = first + 1 - step
      if time() ~= wanted then
        return false, ("After %d steps it should show %s, but shows %s."):format(step, wanted, time())
      end
    end
    return true
  end }

local function ends_when_time_is_up(play)
  play:wait(1)
  if not time() then return false, NO_TIME end
  local last = time()
  for _ = 1, 300 do
    if last < -1 or not play:wait(1) then break end
    last = time() or last -- words may take the number's place at the end
  end
  if not game.over then return false, "The game was still going when Time showed " .. last .. "." end
  local seen = "The game ended in step " .. game.step .. ", when Time showed " .. last .. "."
  -- A time that is shown before it goes down ends on 1, in step 100.
  return last == 0 or last == -1 or (last == 1 and game.step >= 100), seen
end

goal { "End the game when the time is up",
  hint = 'Above the `end` of the function, write `if time <= 0 then game:finish("Time is up!") end`.',
  check = function(play)
    restart_alone(play)
    local ends, seen = ends_when_time_is_up(play)
    if not ends then return false, seen end
    restart_alone(play)
    play:wait(30)
    play:feed("apple")
    return ends_when_time_is_up(play)
  end }

goal { "Give 20 more time for each meal",
  hint = "At the very bottom, write the line `function rules.on_eat() time = time + 20 end`.",
  check = function(play)
    restart_alone(play)
    -- The meals come late, so that a time which cannot go over 100 is right too.
    play:wait(49)
    local earlier = time()
    if not earlier then return false, NO_TIME end
    if not play:wait(1) then return false end
    local for_a_step = time() - earlier
    for _ = 1, 2 do
      local before, step = time(), game.step
      play:feed("apple")
      play:wait(1)
      local gained = time() - before - for_a_step * (game.step - step)
      if gained ~= 20 then return false, "A meal gave " .. gained .. " more time." end
    end
    return true
  end }
