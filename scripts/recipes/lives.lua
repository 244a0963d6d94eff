-- Lives: a crash is not the end.
local lives_left = 3

function rules.on_load()
  game:show("Lives", lives_left)
end

function rules.on_die(snake)
  if not snake.player then return end
  lives_left = lives_left - 1
  game:show("Lives", lives_left)
  if lives_left > 0 then
    snake:respawn()
  end
end
