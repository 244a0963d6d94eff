-- 🧀 Every other body cell is a hole that the head can pass through.
local function is_hole(x, y)
  return (x + y) % 2 == 1
end

function rules.crash(_, hit)
  if hit.cause == "self" and is_hole(hit.x, hit.y) then return "pass" end
end

function rules.paint(_, position, _, x, y)
  if position > 1 and is_hole(x, y) then return "transparent" end
end
