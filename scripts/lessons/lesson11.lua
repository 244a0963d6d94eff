-- Lesson 11: a bot. Teach the snake to play by itself.
WAYS = { "up", "right", "down", "left" }

-- This says whether one step that way is safe.
function is_safe(snake, way)
  local x, y = grid:neighbor(snake.x, snake.y, way)
  return x and y and grid:is_safe(x, y)
end

-- Before each step, the game asks: "Which way?"
-- Answer with a line such as: return "up"
function rules.snake.bot(snake)
  -- Write your bot under this line.

  return "right"
end
