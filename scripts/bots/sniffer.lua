-- A bot in Lua: it takes the safe way that leads nearest to the oldest food.
function rules.snake.bot(snake)
  local food = game.foods[1] or snake
  local best, shortest = nil, math.huge
  for _, way in ipairs { "up", "down", "left", "right" } do
    local x, y = grid:neighbor(snake.x, snake.y, way)
    if x and y and grid:is_safe(x, y) then
      local distance = math.abs(food.x - x) + math.abs(food.y - y)
      if distance < shortest then best, shortest = way, distance end
    end
  end
  return best
end
