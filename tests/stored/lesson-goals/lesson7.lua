goal { "Add a food called pizza",
  hint = "Write the line `rules.foods.pizza = { points = 25 }`. Then save.",
  check = function() return rules.foods.pizza end }

goal { "Make the pizza worth 25 points",
  hint = "Put `points = 25` between its curly brackets: `rules.foods.pizza = { points = 25 }`.",
  feed = { "pizza" },
  check = function() return snake.score == 25, "A pizza gave " .. snake.score .. "." end }

goal { "Give the pizza a picture",
  hint = 'Add a comma and an image: `rules.foods.pizza = { points = 25, image = "pizza" }`.',
  check = function() return rules.foods.pizza.image end }

goal { "Play a sound when you eat a pizza",
  hint = 'Under the pizza, write the line `function rules.foods.pizza.on_eat() game:play("coin") end`.',
  feed = { "pizza" },
  check = function() return #game.played > 0 end }

goal { "Invent a food with a picture that takes points away",
  hint = 'Choose its name yourself. One way is `rules.foods.sock = { points = -10, image = "socks" }`.',
  check = function()
    for _, food in pairs(rules.foods) do
      if food.points < 0 and food.image then return true end
    end
  end }
