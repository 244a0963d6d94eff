-- ⛩️ Meals leave gates. Go through the way that one points for a prize: any other way is a crash.
local POINTS, STEPS = 20, 120 -- the prize, and how long a gate stays
local WAYS = { "up", "right", "down", "left" }
local ARROWS = { up = "↑", right = "→", down = "↓", left = "←" }

rules.tiles.gate = { color = "#f59e0b", lifetime = STEPS }

-- Its cell settles the way that a gate points, so there is nothing to remember.
local function way_through(x, y)
  return WAYS[(x + 2 * y) % #WAYS + 1]
end

function rules.on_eat(_, food)
  local x, y = grid:random_fair()
  if food.meal and x and y then grid:set(x, y, "gate") end
end

function rules.next_cell(snake, x, y)
  if grid:get(x, y) == "gate" and snake.direction == way_through(x, y) then
    grid:set(x, y, nil)
    snake.score = snake.score + POINTS
    game:play("coin")
  end
end

function rules.on_draw(draw)
  for _, gate in ipairs(grid:find("gate")) do
    draw:text(ARROWS[way_through(gate.x, gate.y)], gate.x, gate.y, "#1c1917", 0.9)
  end
end
