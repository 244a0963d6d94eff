-- A dragon that is three cells wide.
rules.title = "Dragon Boss"
rules.grid = { width = 24, height = 20 }
rules.walls = "wrap"
rules.snake.y = 16
rules.foods = { bomb = { image = "bomb" } }
rules.food_count = 2
rules.creatures.dragon = { image = "dragon face", size = 3, pace = 0.3, deadly = true }
rules.creatures.fire = { image = "fire", move = "straight", pace = 0.7, deadly = true, lifetime = 25 }
local MAX, hp, boss = 10, 10, nil

function rules.creatures.dragon.move(dragon) return dragon.age % 100 < 50 and "right" or "left" end
function rules.on_start() boss = game:add_creature("dragon", 5, 4) end

function rules.on_eat()
  hp = hp - 1
  game:play("boom")
  game:burst(boss.x, boss.y, "orange")
  game:shake()
  if hp == 0 then
    boss:remove()
    game:finish("Dragon slain!", true)
  end
end

function rules.on_step()
  if game.step % (4 + hp) == 0 then
    game:add_creature("fire", boss.x, boss.y + 2, "down")
    if hp <= 5 then game:add_creature("fire", boss.x - 2, boss.y + 2, "down-left") end
  end
end

function rules.on_draw(draw)
  draw:rect(3, 1, 20, 0.5, "#440000")
  draw:rect(3, 1, 20 * hp / MAX, 0.5, "red")
end
