goal { "Bug 1: it should get faster as the score goes up",
  hint = "`8 - score / 20` gets smaller as the score grows. Make it `8 + score / 20`.",
  score = 100,
  check = function()
    return rules.speed > 8, "It starts at 8, and at 100 points the speed is " .. rules.speed .. "."
  end }

goal { "Bug 2: it should count the meals",
  hint = "`meals = 1` makes it 1 every time. To add one, write `meals = meals + 1`.",
  feed = { "apple", "apple" },
  check = function() return game.shown.Meals == "2", "After two meals it shows " .. game.shown.Meals .. "." end }

goal { "Bug 3: every third meal should give 100 more points",
  hint = "`meals % 3` is what is left when you divide by 3: only ever 0, 1 or 2. Test `meals % 3 == 0`.",
  feed = { "apple", "apple", "apple", "apple", "apple", "apple", "apple" },
  check = function() return snake.score == 270, "Seven meals should give 270, but gave " .. snake.score .. "." end }
