## scripts/lessons/lesson1.lua

lua-lesson1-label = Lesson 1
lua-lesson1-summary = Lesson 1: values. Numbers, text, and true or false.
lua-lesson1-caption = Lesson 1: values
lua-lesson1-comment-change-one-value-predict = Change one value, predict what will happen, and save.
# A good place to say that the title on the next line is shown translated.
lua-lesson1-comment-text-goes-in-quotes = Text goes in quotes.
lua-lesson1-comment-numbers-do-not = Numbers do not.
lua-lesson1-comment-some-things-are-only = Some things are only true or false.
lua-lesson1-comment-squares = squares
lua-lesson1-text-my-snake = My snake
lua-lesson1-name-apple = apple

lua-lesson1-task-1 = Make the snake faster: a speed of 8 or more
lua-lesson1-hint-1 = Find `rules.speed = 5`. Change the 5 to a bigger number, such as `rules.speed = 12`. Then save.

lua-lesson1-task-2 = Put 5 or more apples on the board
lua-lesson1-hint-2 = `food_count` is how many foods there are. Try `rules.food_count = 30`.

lua-lesson1-task-3 = Go out at one edge, and come back at the other
lua-lesson1-hint-3 = The walls are "solid". Change that line to `rules.walls = "wrap"`. Keep the quotes.

lua-lesson1-task-4 = Give the snake a new colour
lua-lesson1-hint-4 = A colour is text, so it needs quotes. Try `rules.snake.color = "gold"`.

lua-lesson1-task-5 = Switch the squares on the board off
lua-lesson1-hint-5 = The opposite of `true` is `false`. It needs no quotes: `rules.grid.chequered = false`.

lua-lesson1-reason-the-speed-is-speed = The speed is { $speed }.
lua-lesson1-reason-apples-on-the-board = Apples on the board: { $count }.
lua-lesson1-reason-the-snake-did-not = The snake did not get past the edge.
lua-lesson1-reason-the-snake-bounced-off = The snake bounced off the edge.
lua-lesson1-reason-the-snake-hit-the = The snake hit the wall.
lua-lesson1-reason-the-snake-has-been = The snake has been given no colour.
lua-lesson1-reason-the-snake-is-still = The snake is still lime.
lua-lesson1-reason-the-board-still-has = The board still has squares.
