-- 🌈 A striped snake that sings a higher note at every meal.
local NOTES = { "C4", "D4", "E4", "F4", "G4", "A4", "B4", "C5" }

rules.snake.color = { "#ef4444", "#f97316", "#facc15", "#4ade80", "#38bdf8", "#6366f1", "#c084fc" }

function rules.on_eat(snake, food)
  if snake.player and food.meal then game:play(NOTES[(snake.eaten - 1) % #NOTES + 1]) end
end
