-- 🖱️ The snake goes where the mouse points, or where you tap.
local WAYS = { "up", "down", "left", "right" }

local target -- the cell to go to
local last_x, last_y -- where the pointer was

function rules.on_click(x, y)
  target = { x = x, y = y }
end

local function follow_pointer()
  local pointer = game.pointer
  if pointer and (pointer.x ~= last_x or pointer.y ~= last_y) then
    target, last_x, last_y = pointer, pointer.x, pointer.y
  end
end

-- How far from the target one move would leave the head. Gives nil if that move would crash.
local function distance_after(way)
  local x, y = grid:neighbor(snake.x, snake.y, way)
  if x and y and grid:is_safe(x, y) then return math.abs(target.x - x) + math.abs(target.y - y) end
end

function rules.steer(each, direction)
  if each ~= snake then return end
  follow_pointer()
  if direction ~= snake.direction then target = nil end -- a key takes over until the pointer moves
  if not target then return end

  local best, least = direction, distance_after(direction) or math.huge
  for _, way in ipairs(WAYS) do
    local distance = distance_after(way)
    if distance and distance < least then best, least = way, distance end
  end
  return best
end

function rules.on_draw(draw)
  if target then draw:behind():shape("ring", target.x, target.y, "#ffffff70", 1.3) end
end
