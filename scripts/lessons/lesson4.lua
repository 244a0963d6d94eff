-- Lesson 4: if. Doing something only sometimes.
rules.title = "Choices"
rules.speed = 6
rules.food_count = 6
rules.foods.apple = { points = 10, color = "tomato" }
rules.foods.plum = { points = 10, color = "orchid" }

function rules.on_eat(snake, food)
  if food.name == "plum" then
    snake.color = "orchid"
  else
    snake.color = "lime"
  end

  if snake.score >= 100 then
    rules.walls = "wrap"
  end
end
