-- A puzzle in turns: eat every apple and get to the door. You fall unless something holds you up.
--
-- In a map, # is ground, * an apple, ^ spikes and O the door. You start in column 4 of `row`.
local LEVELS = {
  { name = "Up and over", row = 7, hint = "You fall unless something holds you up", map = [[
    ................
    ................
    ................
    ................
    ................
    .......*.....O..
    ...........####.
    .#########.####.
    .#########.####.
    .#########.####.
  ]] },
  { name = "Stepping stones", row = 7, hint = "An apple holds you up, until you eat it", map = [[
    ................
    ................
    ................
    ................
    .............O..
    ............###.
    ......*..*..###.
    .####...#######.
    .####...#######.
    .####...#######.
  ]] },
  { name = "There and back", row = 7, hint = "Do not land on spikes", map = [[
    ................
    ................
    ................
    ................
    ...O.^*.........
    ....###.........
    ....###.........
    .######.........
    .######.........
    .##############.
  ]] },
  { name = "Which one first?", row = 7, map = [[
    ................
    ................
    ................
    .....*..........
    .......O........
    .........*......
    .....^##........
    .#######........
    .#######........
    .#######..#####.
  ]] },
  { name = "The hook", row = 6, map = [[
    ................
    ................
    ....#.*..O......
    ................
    ................
    .....*..........
    .###............
    .###............
    .###............
    .###..#########.
  ]] },
  { name = "Two towers", row = 7, map = [[
    ................
    ................
    ................
    .........#..#*..
    .....O.*.....^..
    ....##.......##.
    ....##.......##.
    .#####.......##.
    .#####^.#######.
    .##############.
  ]] },
  { name = "Orchard in the sky", row = 6, map = [[
    ................
    ................
    .......*...*#...
    ................
    ........*..#....
    ....O...........
    .###....^.......
    .###..^###......
    .#########......
    .#########....#.
  ]] },
  { name = "The long way home", row = 8, map = [[
    ................
    ................
    ..#.O.....*.....
    ..*.....*.......
    ................
    ................
    ........^#^..^..
    ....^######..##.
    .##########..##.
    .##########..##.
  ]] },
}

game.kept.solved = game.kept.solved or {}

local function furthest_level()
  local number = 1
  while game.kept.solved[number] and number < #LEVELS do number = number + 1 end
  return number
end

local level = furthest_level() -- to try out a level of your own, put its number here
local last_fall -- where the snake came down, if that went badly
local pushed_from -- where the head was when the key of this step came
local is_starting = false -- the new board comes when this step ends

rules.title = "Gravity"
rules.speed = "turns"
rules.keys = { retry = "R", level = "N" }
rules.grid = { map = LEVELS[level].map, color = "#1e3a5f", chequered = false }
rules.snake = { x = 4, y = LEVELS[level].row, length = 3, color = { "#fbbf24", "#f59e0b" } }
rules.walls = "stop"
rules.tail_is_solid = true
rules.show_score = false
rules.food_count = 0
rules.tiles = {
  ground = { symbol = "#", color = "#4d7c0f" },
  spikes = { symbol = "^", color = "#e2e8f0", shape = "triangle" },
  apple = { symbol = "*", color = "tomato", shape = "apple", solid = false },
  door = { symbol = "O", image = "🚪", solid = false },
}

local function start_level(number)
  level, is_starting = number, true
  rules.grid.map = LEVELS[level].map
  snake:respawn(4, LEVELS[level].row, "right")
end

-- So that a map which you edit changes at once.
function rules.on_load()
  rules.grid.map = LEVELS[level].map
end

function rules.on_key(_, key)
  pushed_from = { x = snake.x, y = snake.y }
  if key == "retry" then start_level(level) end
  if key == "level" then start_level(level % furthest_level() + 1) end
end

function rules.crash()
  return "stop"
end

-- An apple is a tile, so that it is part of the map.
function rules.next_cell(snake, x, y)
  if grid:get(x, y) == "apple" then
    grid:set(x, y, nil)
    snake:grow(1)
    game:play("pop")
  end
end

local function is_through_the_door(head)
  return grid:get(head.x, head.y) == "door" and #grid:find("apple") == 0
end

-- What is under the body: "air", "support" or "danger".
local function look_under(body)
  local under = "air"
  for _, cell in ipairs(body) do
    local tile = grid:get(cell.x, cell.y + 1)
    if tile == "spikes" or cell.y == grid.height then
      under = "danger"
    elseif tile and (tile == "apple" or rules.tiles[tile].solid) then
      return "support"
    end
  end
  return under
end

local function win_level()
  game:play("win")
  game.kept.solved[level] = true
  if level < #LEVELS then
    start_level(level + 1)
    game:say(LEVELS[level].name)
  else
    game:finish("Every puzzle solved", true)
  end
end

local function fall()
  local body = snake.cells
  local has_fallen = false
  while not is_through_the_door(body[1]) do
    local under = look_under(body)
    if under == "danger" then
      last_fall = body
      game:play("hurt")
      start_level(level)
      return
    elseif under == "support" then
      -- pcall leaves the snake where it is if a mod has put another snake in the way.
      if has_fallen and pcall(function() snake.cells = body end) then game:play("C3") end
      return
    end
    for _, cell in ipairs(body) do cell.y = cell.y + 1 end
    has_fallen = true
  end
  win_level()
end

function rules.on_step()
  last_fall = nil
  if not is_starting then
    if pushed_from and pushed_from.x == snake.x and pushed_from.y == snake.y then game:ignore_key() end
    fall()
  end
  is_starting, pushed_from = false, nil
end

function rules.on_draw(draw)
  game:show("Level", level .. " of " .. #LEVELS)
  local words = last_fall and "Ouch! Undo takes that move back" or LEVELS[level].hint or LEVELS[level].name
  draw:text(words, (grid.width + 1) / 2, 1.2, "#bfdbfe", 0.55)
  for _, cell in ipairs(last_fall or {}) do draw:shape("circle", cell.x, cell.y, "#ef444488", 0.8) end
  if #grid:find("apple") > 0 then
    for _, door in ipairs(grid:find("door")) do draw:image("🔒", door.x, door.y, 0.55) end
  end
end
