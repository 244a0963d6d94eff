-- A rainbow: the snake has stripes of colour.
rules.snake.color = { "red", "orange", "gold", "lime", "deepskyblue", "violet" }
