-- ⏱️ As many points as you can get in 60 seconds.
local SECONDS = 60 -- a file that requires this one can say `time_limit = 30`
local HURRY = 10 -- the last seconds, in which the clock ticks

local started, last_tick

local function time_allowed()
  ---@diagnostic disable-next-line: undefined-field
  return math.max(tonumber(_G.time_limit) or SECONDS, 1)
end

local function time_left()
  local time_used = game.time - (started or game.time)
  return math.max(time_allowed() - time_used, 0)
end

function rules.on_load()
  started = started or game.time
end

function rules.on_step()
  local seconds = math.ceil(time_left())
  if seconds == 0 then
    game:play("bell")
    game:finish("Time is up!")
  elseif seconds <= HURRY and seconds ~= last_tick then
    game:play("tick")
    last_tick = seconds
  end
end

function rules.on_draw(draw)
  game:show("Time", math.ceil(time_left()))
  local color = time_left() > HURRY and "#38bdf8" or "#ef4444"
  draw:rect(1, 1, grid.width * time_left() / time_allowed(), 0.25, color)
end
