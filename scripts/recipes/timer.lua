-- A timer: the game ends when the seconds run out.
local SECONDS = 60

function rules.on_step()
  local seconds_left = math.ceil(SECONDS - game.time)
  game:show("Seconds left", math.max(seconds_left, 0))
  if seconds_left <= 0 then
    game:finish("Time is up!")
  end
end
