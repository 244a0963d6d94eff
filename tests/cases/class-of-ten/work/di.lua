-- Lesson 6: finding a bug. This file has three.
rules.title = "Bug hunt"
rules.food_count = 4
rules.foods.apple = { points = 10 }

-- It should get faster as the score goes up.
function rules.speed(score)
  return math.max(8 + score / 20, 2)
end

meals = 0

function rules.on_eat(snake)
  -- It should count the meals.
  meals = meals + 1
  print("meals:", meals)
  game:show("Meals", meals)

  -- Every third meal should give 100 more points.
  if meals % 3 < 3 then
    snake.score = snake.score + 100
    game:say("Bonus!")
  end
end
