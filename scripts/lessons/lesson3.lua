-- Lesson 3: functions. A question, and its answer.
rules.title = "Faster"
rules.food_count = 3
rules.foods.apple = { points = 10 }

-- The game asks: "At this score, how fast?"
function rules.speed(score)
  return 5
end

-- The game tells you: "This snake ate this food."
function rules.on_eat(snake, food)
  game:say("Yum")
end
