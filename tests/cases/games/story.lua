-- Two levels, each with some talk.
rules.title = "The Moon Egg"
rules.tiles.tree = { symbol = "T", image = "evergreen tree" }
local LEVELS = {
  { need = 2, talk = { "Owl: The Moon Egg has been stolen! Eat two apples to grow strong.", "Snake: Sssure." }, map = [[
TTTTTTTTTTTTTTTT
T..............T
T..............T
T....T.....T...T
T..............T
T..............T
T..............T
T....T.....T...T
T..............T
TTTTTTTTTTTTTTTT]] },
  { need = 3, talk = { "Owl: The thief is near.\nMind the trees!" }, map = [[
TTTTTTTTTTTTTTTT
T..............T
T..TTT....TTT..T
T..............T
T..............T
T..............T
T..TTT....TTT..T
T..............T
T..............T
TTTTTTTTTTTTTTTT]] },
}
rules.snake = { x = 4, y = 5 }
rules.speed = 5
local level, got = 1, 0

function rules.on_load() rules.grid.map = LEVELS[level].map end

local function begin_level()
  rules.grid.map = LEVELS[level].map
  snake:respawn(4, 5, "right")
  for _, line in ipairs(LEVELS[level].talk) do game:tell(line) end
end
rules.on_start = begin_level

function rules.on_eat()
  got = got + 1
  if got < LEVELS[level].need then return end
  if level == #LEVELS then return game:finish("You found the Moon Egg!", true) end
  level, got = level + 1, 0
  begin_level()
end
