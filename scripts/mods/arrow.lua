-- ➡️ Each turn leaves an arrow that turns whoever enters it.
local STEPS = 50 -- that an arrow lasts
local ARROWS = { up = "⬆️", down = "⬇️", left = "⬅️", right = "➡️" }

-- Each tile is named after the way that it points.
for way, image in pairs(ARROWS) do
  rules.tiles[way] = { image = image, solid = false, lifetime = STEPS }
end

function rules.steer(snake, direction)
  local tile = grid:get(snake.x, snake.y)
  if ARROWS[tile] then
    grid:set(snake.x, snake.y, nil)
    if snake.player then game:play("jump") end
    return tile
  elseif not tile and direction ~= snake.direction then
    grid:set(snake.x, snake.y, direction)
  end
end
