-- The phone classic: edges that wrap, five mazes and a timed bonus.
require "bonus"

local maze = 1 -- where to start: try 2 to 5
local MEALS_PER_MAZE = 12

local MAZES = {
  -- The box, with a door in each side
  [[
    #########..#########
    #..................#
    #..................#
    #..................#
    #..................#
    ....................
    ....................
    #..................#
    #..................#
    #..................#
    #..................#
    #########..#########
  ]],
  -- The tunnel
  [[
    ###..............###
    #..................#
    #..................#
    ......########......
    ....................
    ....................
    ....................
    ....................
    ......########......
    #..................#
    #..................#
    ###..............###
  ]],
  -- The mill
  [[
    .......#............
    .......#............
    .......#............
    .......#....########
    ....................
    ....................
    ....................
    ....................
    ########....#.......
    ............#.......
    ............#.......
    ............#.......
  ]],
  -- The rails
  [[
    ####################
    #..................#
    #..................#
    #...############...#
    ....................
    ....................
    ....................
    ....................
    #...############...#
    #..................#
    #..................#
    ####################
  ]],
  -- The flat
  [[
    ####...#############
    #.........#.........
    #.........#.........
    ..........#...######
    ....................
    ....................
    ....................
    #############...####
    .......#............
    .......#............
    .......#............
    .......#............
  ]],
}

rules.title = "Mazes"
rules.grid = { map = MAZES[maze], color = "#a7c48a", frame_color = "#26331f", chequered = false }
rules.walls = "wrap"
rules.speed = 7
rules.snake = { length = 4, color = "#26331f", shape = "square" }
rules.tiles.wall = { color = "#5a7047", shape = "fill" }
rules.foods.apple = { points = 7, color = "#26331f", shape = "diamond" }

-- A file that requires this one can say `maze = 3` to start there.
function rules.on_start()
  local chosen = rawget(_G, "maze")
  if MAZES[chosen] then maze = chosen end
end

function rules.on_eat(snake, food)
  if snake.player and food.meal and snake.eaten % MEALS_PER_MAZE == 0 then
    maze = maze % #MAZES + 1
    rules.grid.map = MAZES[maze]
    snake:respawn()
    game:say("Maze " .. maze)
  end
end

-- So that a maze which you edit changes at once.
function rules.on_load()
  rules.grid.map = MAZES[maze]
end

function rules.on_draw()
  game:show("Maze", maze .. " of " .. #MAZES)
end
