-- 🌉 Meals leave bridges, on which a snake can cross itself.
local STEPS = 400 -- that a bridge lasts

rules.tiles.bridge = { solid = false, lifetime = STEPS }
rules.tiles.bridge.image = [[
yy.....yy
yoooooooy
.nnnnnnn.
.ooooooo.
.nnnnnnn.
.ooooooo.
.nnnnnnn.
yoooooooy
yy.....yy
]]

function rules.on_eat(snake, food)
  if food.meal and not grid:get(snake.x, snake.y) then grid:set(snake.x, snake.y, "bridge") end
end

function rules.crash(_, hit)
  if hit.other and not hit.head_on and grid:get(hit.x, hit.y) == "bridge" then
    game:play("jump")
    return "pass"
  end
end
