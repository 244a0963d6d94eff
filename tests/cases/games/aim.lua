-- Click to shoot.
rules.title = "Turret Snake"
rules.walls = "wrap"
rules.speed = 6
rules.creatures.ufo = { image = "flying saucer", move = "chase", pace = 0.3, deadly = true, count = 4 }
local beam

function rules.on_click(x, y)
  beam = { x = x, y = y }
  game:after(1, function() beam = nil end)
  game:play("laser")
  for _, ufo in ipairs(game.creatures) do
    if math.abs(ufo.x - x) <= 1 and math.abs(ufo.y - y) <= 1 then
      ufo:remove()
      snake.score = snake.score + 5
    end
  end
end

function rules.on_draw(draw)
  if game.pointer then draw:shape("ring", game.pointer.x, game.pointer.y, "red", 2.5) end
  if beam then draw:line(snake.x, snake.y, beam.x, beam.y, "yellow") end
end
