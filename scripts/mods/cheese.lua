-- Every other body cell is a hole that the head can pass through.
local function is_hole(x, y)
  return (x + y) % 2 == 1
end

function rules.crash(_, hit)
  if hit.cause == "self" and is_hole(hit.x, hit.y) then return "pass" end
end

function rules.on_draw(draw)
  for _, each in ipairs(game.snakes) do
    for position, cell in ipairs(each.alive and each.cells or {}) do
      -- None is drawn on the head or the neck, where it would hide the face.
      if is_hole(cell.x, cell.y) and position > 2 then
        draw:shape("circle", cell.x, cell.y, rules.grid.color, 0.75)
      end
    end
  end
end
