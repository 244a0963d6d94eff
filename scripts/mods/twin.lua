-- A meal swaps head and tail.
function rules.on_eat(snake)
  snake:reverse()
end

-- The ring shows where your head will be next.
function rules.on_draw(draw)
  local tail = snake.cells[snake.length]
  draw:shape("ring", tail.x, tail.y, "white", 0.7)
end
