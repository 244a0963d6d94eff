-- ❤️ Three lives for each player.
local LIVES = 3 -- a file that requires this one can say `lives = 5`

local function lives_left(snake)
  return (tonumber(rawget(_G, "lives")) or LIVES) - (snake.data.lives_lost or 0)
end

function rules.on_die(snake)
  if not snake.player then return end
  snake.data.lives_lost = (snake.data.lives_lost or 0) + 1
  local left = lives_left(snake)
  if left > 0 then
    snake:respawn()
    game:say(left == 1 and "Last life!" or left .. " lives left")
  else
    snake.data.lives_lost = 0 -- in case there is another round
  end
end

function rules.on_draw(draw)
  game:show("Lives", snake.alive and lives_left(snake) or 0)
  local pen, row = draw:behind(), 0.9
  for _, each in ipairs(game.snakes) do
    if each.player and each.alive then
      local color = each == snake and "#f43f5e99" or each.color
      for life = 1, math.min(lives_left(each), 20) do pen:shape("heart", 0.3 + life * 0.6, row, color, 0.55) end
      row = row + 0.6
    end
  end
end
