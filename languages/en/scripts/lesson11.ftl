## scripts/lessons/lesson11.lua

lua-lesson11-label = Lesson 11
lua-lesson11-summary = Lesson 11: a bot. Teach the snake to play by itself.
lua-lesson11-caption = Lesson 11: a bot
lua-lesson11-comment-this-says-whether-one = This says whether one step that way is safe.
lua-lesson11-comment-before-each-step-the = Before each step, the game asks: "Which way?"
lua-lesson11-comment-answer-with-a-line = Answer with a line such as: return "up"
lua-lesson11-comment-write-your-bot-under = Write your bot under this line.
lua-lesson11-name-apple = apple

lua-lesson11-task-1 = Make the bot turn before it crashes
lua-lesson11-hint-1 = Above `return "right"`, write `for _, way in ipairs(WAYS) do if is_safe(snake, way) then return way end end`.

lua-lesson11-task-2 = Make it find 2 foods
lua-lesson11-hint-2 = Give it a wish, above that loop. Write `local food = game.foods[1]`, and then `if food.y < snake.y and is_safe(snake, "up") then return "up" end`. Do the same for "down" with `food.y > snake.y`, "left" with `food.x < snake.x`, and "right" with `food.x > snake.x`.

lua-lesson11-task-3 = Make it eat 8 foods in one game
lua-lesson11-hint-3 = It needs a line for each of the four ways, such as `if food.x > snake.x and is_safe(snake, "right") then return "right" end`. Keep the loop under them.

lua-lesson11-task-4 = Give your bot its own colour for the league
lua-lesson11-hint-4 = At the very bottom, write the line `rules.snake.color = "hotpink"`.

lua-lesson11-reason-in-games-games-of = In { $games } games of classic it ate { $counts }.
lua-lesson11-reason-in-a-game-of = In a game of classic, it crashed in step { $step }.
lua-lesson11-reason-the-bot-has-the = The bot has the same green as any snake.
