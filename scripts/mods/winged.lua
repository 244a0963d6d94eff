-- 🦋 Food flies and bounces.
local STEPS_PER_FLAP = 2

function rules.on_step()
  if game.step % STEPS_PER_FLAP ~= 0 then return end
  for _, food in ipairs(game.foods) do
    local dx, dy = food.data.dx or 1, food.data.dy or 1
    if not grid:is_free(food.x + dx, food.y) then dx = -dx end
    if not grid:is_free(food.x, food.y + dy) then dy = -dy end
    if not food:move(food.x + dx, food.y + dy) then dx, dy = -dx, -dy end
    food.data.dx, food.data.dy = dx, dy
  end
end

function rules.on_draw(draw)
  local lift = game.step % 2 == 0 and -0.3 or -0.1
  for _, food in ipairs(game.foods) do
    local pen = draw:on(food):behind()
    pen:shape("diamond", -0.5, lift, "#bae6fd", 0.6)
    pen:shape("diamond", 0.5, lift, "#bae6fd", 0.6)
  end
end
