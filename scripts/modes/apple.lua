-- It starts at a stroll, and every apple makes it a little faster.
rules.title = "Apple"
rules.grid = { width = 18, height = 18, color = "white", frame_color = "gray", chequered = false }
rules.snake = { x = 6, y = 4, length = 2, color = "#33a", shape = "square" }

rules.foods.apple = { points = 1, color = "#0a0", shape = "circle" }

function rules.place_food()
  if game.step == 0 then return 6, 6 end
end

function rules.speed()
  local milliseconds = 500 * 0.99 ^ snake.eaten
  return 1000 / milliseconds
end

function rules.on_draw(draw)
  local x, y = (grid.width + 1) / 2, (grid.height + 1) / 2
  draw:behind():text(snake.score, x, y, "#00000018", 10)
end
