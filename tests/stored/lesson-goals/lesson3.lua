goal { "Be faster at 100 points: a speed of 10 or more",
  hint = "Use the score in your answer. Change `return 5` to `return 5 + score / 10`.",
  score = 100,
  check = function() return rules.speed >= 10, "At 100 points the speed is " .. rules.speed .. "." end }

goal { "Still start slowly: 7 or less at 0 points",
  hint = "At the start, `score` is 0. So `return 5 + score / 10` gives 5.",
  check = function() return rules.speed <= 7, "At 0 points the speed is " .. rules.speed .. "." end }

goal { "At 1000 points, keep the speed between 10 and 20",
  hint = "`math.min` picks the smaller of two numbers. Try `return math.min(5 + score / 10, 12)`.",
  score = 1000,
  check = function()
    return rules.speed >= 10 and rules.speed <= 20, "At 1000 points the speed is " .. rules.speed .. "."
  end }

goal { "Say the name of the food that you eat",
  hint = 'Two dots join texts. Try `game:say("Yum, " .. food.name)`.',
  feed = { "apple" },
  check = function() return table.concat(game.said):lower():find("apple") ~= nil end }

goal { "Grow by 4 with each meal",
  hint = "An apple gives 1. For 3 more, add the line `snake:grow(3)` under the `game:say` line.",
  feed = { "apple" },
  check = function()
    local growth = snake.length + snake.growing - rules.snake.length
    return growth == 4, "A meal made it grow by " .. growth .. "."
  end }
