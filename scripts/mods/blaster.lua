-- 👽 Shoot the aliens. A shot costs a tail cell.
local ALIENS, POINTS = 3, 30
local MORE_KEYS = { "Q", "U", "Y" } -- for the second, third and fourth player

rules.keys.fire = "Space"
local names = {}
for name, rival in pairs(rules.rivals) do
  if rival.player then table.insert(names, name) end
end
table.sort(names) -- as the seats are given out
for seat, name in ipairs(names) do rules.rivals[name].keys.fire = MORE_KEYS[seat] end

rules.creatures.alien = { image = "👽", move = "wander", pace = 0.2, deadly = true, count = ALIENS }
rules.creatures.shot = { shape = "diamond", color = "gold", move = "straight", pace = 3, lifetime = 8 }
rules.creatures.bang = { image = "💥", move = "still", lifetime = 3 }

function rules.on_key(snake, key)
  if key == "fire" and snake.length > 1 then
    snake:grow(-1)
    local shot = game:add_creature("shot", snake.x, snake.y, snake.direction)
    if shot then shot.data.shooter = snake.name end
    game:play("laser")
  end
end

function rules.on_meet(shot, other)
  if shot.name == "shot" and other.is == "creature" and other.name ~= "shot" and other.name ~= "bang" then
    for _, each in ipairs(game.snakes) do
      if each.name == (shot.data.shooter or snake.name) then each.score = each.score + POINTS end
    end
    game:add_creature("bang", other.x, other.y)
    other:remove()
    shot:remove()
    game:play("boom")
  end
end
