-- 🔃 A meal swaps head and tail.
rules.snake.tail_color = "white" -- so that you can see where your head will be

function rules.on_eat(snake, food)
  if food.meal then snake:reverse() end
end
