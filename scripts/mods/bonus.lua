-- 🎁 Every fifth meal brings a prize that lasts 20 steps.
local EVERY, STEPS = 5, 20

rules.foods.prize = { points = 50, weight = 0, lifetime = STEPS, color = "#ec4899", shape = "heart" }

function rules.on_eat(snake, food)
  if snake.player and food.meal and snake.eaten % EVERY == 0 then game:add_food("prize") end
end

function rules.on_draw(draw)
  for _, food in ipairs(game.foods) do
    if food.name == "prize" then draw:on(food):text(STEPS - food.age, 0, 0, "white", 0.45) end
  end
end
