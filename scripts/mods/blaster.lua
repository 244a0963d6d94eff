-- Space shoots the aliens. A shot costs a tail cell.
local ALIENS, POINTS = 3, 30

rules.keys.fire = "Space"
rules.creatures.alien = { image = "👽", move = "wander", pace = 0.2, deadly = true, count = ALIENS }
rules.creatures.shot = { shape = "diamond", color = "gold", move = "straight", pace = 3, lifetime = 8 }
rules.creatures.bang = { image = "💥", move = "still", lifetime = 3 }

function rules.on_key(snake, key)
  if key == "fire" and snake.length > 1 then
    snake:grow(-1)
    game:add_creature("shot", snake.x, snake.y, snake.direction)
    game:play("laser")
  end
end

function rules.on_meet(shot, other)
  if shot.name == "shot" and other.is == "creature" and other.name ~= "shot" and other.name ~= "bang" then
    snake.score = snake.score + POINTS
    game:add_creature("bang", other.x, other.y)
    other:remove()
    shot:remove()
    game:play("boom")
  end
end
