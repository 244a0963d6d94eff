goal { "Make an apple worth 3 points",
  hint = "In the apple's curly brackets, change `points = 1` to `points = 3`.",
  feed = { "apple" },
  check = function() return snake.score == 3, "An apple gave " .. snake.score .. "." end }

goal { "Make a plum grow the snake by 5",
  hint = "In the plum's curly brackets, change `grow = 1,` to `grow = 5,`. Keep the comma.",
  feed = { "plum" },
  check = function()
    local growth = snake.length + snake.growing - rules.snake.length
    return growth == 5, "A plum made it grow by " .. growth .. "."
  end }

goal { "Make plums come more often than apples",
  hint = "More `weight` comes more often. An apple has 1, so give the plum `weight = 9,`.",
  check = function() return rules.foods.plum.weight > rules.foods.apple.weight end }

goal { "Switch on the star, worth 20 points",
  hint = "Lua skips a line that starts with two dashes. Delete the `--` before `rules.foods.star`.",
  feed = { "star" },
  check = function() return snake.score == 20, "A star gave " .. snake.score .. "." end }

goal { "Show a new message at 5 points",
  hint = 'Under the line with "Hungry", add the line `[5] = "Snack time",`.',
  score = 5,
  check = function() return #game.said > 0 end }
