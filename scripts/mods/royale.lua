-- 🌋 The safe ground shrinks.
local EVERY, WARNING, SMALLEST = 60, 15, 8 -- steps, steps and cells

rules.tiles.embers = { color = "#f8717144", shape = "fill", solid = false }
rules.tiles.lava = { color = "#9f2d20", shape = "fill" }

local rings = 0

function rules.on_step()
  for _, cell in ipairs(grid:find("embers")) do
    if cell.age >= WARNING and not grid:near_head(cell.x, cell.y) then grid:set(cell.x, cell.y, "lava") end
  end
  if game.step % EVERY ~= 0 then return end
  if math.min(grid.width, grid.height) - 2 * (rings + 1) >= SMALLEST then rings = rings + 1 end
  for x = 1, grid.width do
    for y = 1, grid.height do
      local ring = math.min(x, y, grid.width + 1 - x, grid.height + 1 - y)
      if ring <= rings and not grid:get(x, y) then grid:set(x, y, "embers") end
    end
  end
end
