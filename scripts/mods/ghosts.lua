-- 👻 Ghosts chase you, until a bolt of lightning lets you eat them.
local GHOSTS, PACE, POINTS = 2, 0.35, 50
local BOLT_EVERY, POWER_STEPS = 70, 35 -- steps

rules.creatures.ghost = { image = "👻", move = "chase", pace = PACE, deadly = true, count = GHOSTS }
rules.foods.bolt = { image = "⚡", points = 0, grow = 0, weight = 0, meal = false, lifetime = BOLT_EVERY }

local power = 0 -- steps left

function rules.foods.bolt.on_eat()
  power = POWER_STEPS
  rules.creatures.ghost = { image = "🥶", move = "flee", pace = PACE, count = GHOSTS }
  game:play("power")
end

function rules.on_meet(creature, other)
  if power > 0 and creature.name == "ghost" and other.is == "snake" then
    creature:remove()
    other.score = other.score + POINTS
    game:play("coin")
  end
end

function rules.on_step()
  if game.step % BOLT_EVERY == 10 then game:add_food("bolt") end
  if power == 1 then rules.creatures.ghost = nil end -- nil brings back the ghosts at the top of this file
  power = math.max(power - 1, 0)
end

function rules.on_draw(draw)
  if power > 0 then draw:on(snake):behind():shape("circle", 0, 0, "#38bdf855", 1 + 3 * power / POWER_STEPS) end
end
