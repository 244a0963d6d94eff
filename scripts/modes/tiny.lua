-- Slow, square and simple, with no score.
rules.title = "Tiny"
rules.grid = { width = 20, height = 20, color = "#535353", chequered = false }
rules.snake = { x = 2, y = 3, length = 2, color = "#2396ef", shape = "square" }
rules.speed = 1000 / 300 -- a step takes 300 ms
rules.tail_is_solid = true
rules.show_score = false

rules.foods = { dot = { color = "#35e3dc", shape = "block" } }

function rules.place_food()
  if game.step == 0 then return 4, 3 end
end
