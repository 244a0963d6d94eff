-- 🌭 A bun grows along both sides of your body, and it is as hard as a wall.
local BARE = 3 -- cells at the front that stick out of the bun

rules.tiles.bun = { color = "#e0a458", lifetime = 1 }

local function bake(x, y)
  if grid:is_free(x, y) and not grid:near_head(x, y) then grid:set(x, y, "bun") end
end

function rules.on_step()
  local longest = 0
  for _, each in ipairs(game.snakes) do
    if each.player and each.alive and each.length > BARE then
      local cells = each.cells
      local cell, in_front = cells[BARE + 1], cells[BARE]
      local dx, dy = 1, 0
      if cell.y == in_front.y then dx, dy = 0, 1 end
      bake(cell.x + dx, cell.y + dy)
      bake(cell.x - dx, cell.y - dy)
      longest = math.max(longest, each.length - BARE)
    end
  end
  -- Each piece of bun lasts until the tail has gone by.
  if longest > 0 and longest ~= rules.tiles.bun.lifetime then rules.tiles.bun.lifetime = longest end
end
