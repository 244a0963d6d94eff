-- Lesson 10: a key. Give the snake a laser.
rules.title = "Laser snake"
rules.walls = "wrap"
rules.food_count = 5
rules.creatures.shot = { move = "straight", pace = 2 }
rules.creatures.shot.lifetime = 8

function rules.on_start() -- one shot, to test the laser
  game:add_creature("shot", snake.x, snake.y, "up")
end

function rules.on_meet(shot, other) -- a hit wins points
  if other.is ~= "food" then return end
  other:remove()
  snake.score = snake.score + 5
end

-- Add your key under this line.

-- This runs for every press. `key` is the key's name.
function rules.on_key(snake, key)
  -- Write what your key does under this line.

end
