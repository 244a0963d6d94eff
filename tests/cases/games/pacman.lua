-- Pellets and ghosts on a map.
rules.title = "Pac-Snake"
rules.tiles.wall.color = "#2233dd"
rules.foods = {
  pellet = { symbol = "o", color = "white", size = 0.3, grow = 0 },
  power = { symbol = "P", image = "cherries", points = 5 },
}
rules.creatures.ghost = { symbol = "G", image = "ghost", move = "chase", pace = 0.6, deadly = true }
rules.food_count = 0
rules.grid = { color = "black", chequered = false, map = [[
###################
#Poooooooo#ooooooP#
#o##o###o###o#o##o#
#ooooooooooooooooo#
#o##o#o#####o#o##o#
#oooo#ooo#ooo#oooo#
####o###o#o###o####
ooooooooGGGoooooooo
####o#o#####o#o####
#oooooooo#oooooooo#
#o##o###o#o###o##o#
#Po#ooo...ooooo#oP#
##o#o#o#####o#o#o##
#oooo#ooooooo#oooo#
###################
]] }
rules.walls = "wrap"
rules.speed = 6
rules.snake = { x = 10, y = 12, length = 1, color = "yellow" }
local scared, lives = 0, 3

local wish -- an early turn waits for the junction
function rules.on_key(_, key) wish = key end
function rules.steer(snake)
  if not wish then return end
  local x, y = grid:neighbor(snake.x, snake.y, wish)
  return grid:get(x, y) == "wall" and snake.direction or wish
end

function rules.crash(_, hit)
  if hit.cause == "wall" then return "stop" end
  if hit.cause == "self" then return "pass" end
end

function rules.on_eat(_, food)
  if food.name == "power" then scared = 40 end
  if #game.foods == 0 then game:finish("Maze cleared!", true) end
end

function rules.on_step()
  scared = math.max(0, scared - 1)
  rules.creatures.ghost.move = scared > 0 and "flee" or "chase"
  rules.creatures.ghost.image = scared > 0 and "cold face" or "ghost"
  game:show("Lives", lives)
end

function rules.on_meet(ghost, other)
  if other.is == "snake" and scared > 0 then
    ghost:remove()
    other.score = other.score + 20
    game:after(20, function() game:add_creature("ghost", 10, 8) end)
  end
end

function rules.on_die(snake)
  lives = lives - 1
  if lives > 0 then snake:respawn(10, 12, "right") end
end
