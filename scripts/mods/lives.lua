-- Three lives.
lives = 3

function rules.on_die(snake)
  if not snake.player then return end
  lives = math.max(lives - 1, 0)
  if lives > 0 then
    snake:respawn()
    game:say(lives == 1 and "Last life!" or lives .. " lives left")
  end
end

function rules.on_draw(draw)
  game:show("Lives", lives)
  for life = 1, math.min(lives, 20) do
    draw:behind():shape("heart", 0.3 + life * 0.6, 0.9, "#f43f5e99", 0.55)
  end
end
