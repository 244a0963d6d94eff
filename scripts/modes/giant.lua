-- A world larger than the screen. Boost, cut off your rivals, and eat what they leave.
local SIZE, VIEW, FOODS = 60, 25, 60
local BOOST_STEPS = 4 -- of boosting cost one tail cell
local DAYDREAM = 0.15 -- the chance that a rival forgets to steer
local RIVALS = {
  adder = { "#f87171", "#fecaca" },
  boa = { "#fbbf24", "#92400e" },
  cobra = { "#60a5fa", "#dbeafe" },
  krait = { "#e879f9", "#701a75" },
  mamba = { "#94a3b8", "#f1f5f9" },
  python = { "#fb923c", "#fef08a" },
}

rules.title = "Giant"
rules.grid = { width = SIZE, height = SIZE, view = VIEW, frame_color = "#ef4444" }
rules.speed = 8
rules.keys.boost = "Space"
rules.snake = { x = SIZE // 2, y = SIZE // 2, length = 5, color = { "#4ade80", "#4ade80", "#16a34a" } }
rules.food_count = FOODS
rules.foods = {
  berry = { image = "🍓", points = 1, weight = 6 },
  melon = { image = "🍉", points = 3, grow = 3, weight = 1 },
  scrap = { shape = "circle", color = "gold", points = 2, weight = 0, lifetime = 100 },
}
for name, stripes in pairs(RIVALS) do
  local x, y = math.random(10, SIZE - 10), math.random(10, SIZE - 10)
  rules.rivals[name] = { bot = "greedy", x = x, y = y, length = 8, color = stripes }
end

function rules.steer(snake)
  if math.random() < DAYDREAM and not snake.player then return snake.direction end
end

-- You can cross your own body, and the longer snake wins a head-on meeting.
function rules.crash(snake, hit)
  if hit.other == snake then return "pass" end
  if hit.other and hit.head_on and snake.length > hit.other.length then return "pass" end
end

function rules.on_die(dead)
  if dead.player then return end
  if math.abs(dead.x - snake.x) + math.abs(dead.y - snake.y) < VIEW then game:play("boom") end
  local cells = dead.cells
  dead:grow(-dead.length - dead.growing) -- makes room for the scraps
  for position = 2, #cells, 2 do
    local cell = cells[position]
    local scrap = grid:is_free(cell.x, cell.y) and game:add_food("scrap", cell.x, cell.y)
    if scrap then scrap.color = dead.color end
  end
  dead:respawn(grid:random_fair())
end

function rules.on_step()
  local is_boosting = snake:holds("boost") and snake.length > 3
  snake.pace = is_boosting and 2 or 1
  if is_boosting and game.step % BOOST_STEPS == 0 then snake:grow(-1) end
end

function rules.on_draw(draw)
  local leader, longest = snake, snake.length
  for _, each in ipairs(game.snakes) do
    local length = each.length
    if length > longest then leader, longest = each, length end
  end
  draw:on(leader):image("👑", 0, -0.9)
  if snake.pace > 1 then draw:on(snake):behind():shape("circle", 0, 0, "#4ade8055", 2.2) end
end
