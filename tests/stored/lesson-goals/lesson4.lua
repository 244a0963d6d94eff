local function walls_are(word) return rules.walls == word or type(rules.walls) == "function" end

goal { 'Turn the snake "tomato" when it eats an apple',
  hint = 'An apple is not a plum, so the line after `else` runs. Make it `snake.color = "tomato"`.',
  feed = { "apple" },
  check = function() return snake.color == "tomato", 'After an apple it is "' .. snake.color .. '".' end }

goal { 'Keep it "orchid" after a plum',
  hint = 'Under `if food.name == "plum" then` you need `snake.color = "orchid"`.',
  feed = { "apple", "plum" },
  check = function() return snake.color == "orchid", 'After a plum it is "' .. snake.color .. '".' end }

goal { "Make the walls wrap from 30 points",
  hint = "`>=` means this much or more. Change the test to `if snake.score >= 30 then`.",
  feed = { "apple", "apple", "apple" },
  check = function() return walls_are("wrap") end }

goal { "Keep the walls solid below 30 points",
  hint = 'The line `rules.walls = "wrap"` must stay between `if snake.score >= 30 then` and its `end`.',
  feed = { "apple", "apple" },
  check = function() return walls_are("solid") end }

goal { "Say something when the score gets to 50",
  hint = 'Above the last `end`, add the line `if snake.score == 50 then game:say("Fifty!") end`.',
  score = 20, feed = { "apple", "apple", "apple" },
  check = function()
    if #game.said == 3 then return false, "It says something at every meal. Use an `if`." end
    return #game.said > 0
  end }
