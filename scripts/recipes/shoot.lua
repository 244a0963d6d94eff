-- Shooting: Space fires a shot.
rules.keys.fire = "Space"
rules.creatures.shot = { move = "straight", pace = 3, lifetime = 10, color = "gold" }

function rules.on_key(snake, key)
  if key == "fire" then
    game:add_creature("shot", snake.x, snake.y, snake.direction)
  end
end
