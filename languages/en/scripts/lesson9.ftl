## scripts/lessons/lesson9.lua

lua-lesson9-label = Lesson 9
lua-lesson9-summary = Lesson 9: an enemy. Make a ghost that hunts you.
lua-lesson9-caption = Lesson 9: an enemy
lua-lesson9-comment-a-creature-is-like = A creature is like a food that can move. Here is one:
lua-lesson9-comment-write-your-ghost-under = Write your ghost under this line.
lua-lesson9-text-haunted = Haunted
lua-lesson9-name-apple = apple
lua-lesson9-name-bee = bee
lua-lesson9-name-ghost = ghost

lua-lesson9-task-1 = Put a creature called ghost on the board
lua-lesson9-hint-1 = Write the line `rules.creatures.ghost = {"{"} count = 1 {"}"}`. Then save.

lua-lesson9-task-2 = Give the ghost a picture
lua-lesson9-hint-2 = Under that, write the line `rules.creatures.ghost.image = "ghost"`.

lua-lesson9-task-3 = Make the ghost chase you
lua-lesson9-hint-3 = Write the line `rules.creatures.ghost.move = "chase"`.

lua-lesson9-task-4 = Make it slower than you, so that you have a chance
lua-lesson9-hint-4 = Your pace is 1 cell a step. For half of that, write `rules.creatures.ghost.pace = 0.5`.

lua-lesson9-task-5 = End the game when the ghost catches you
lua-lesson9-hint-5 = Write the line `rules.creatures.ghost.deadly = true`.

lua-lesson9-task-6 = Bring one more ghost with each meal
lua-lesson9-hint-6 = Write the line `function rules.on_eat() game:add_creature("ghost") end`.

lua-lesson9-reason-there-is-no-ghost = There is no `ghost` on the board.
lua-lesson9-reason-the-ghost-has-no = The ghost has no `image`.
lua-lesson9-reason-the-ghost-stopped-cells = The ghost stopped { $cells } cells away from the snake.
lua-lesson9-reason-the-ghost-moves-but = The ghost moves, but not towards the snake.
lua-lesson9-reason-the-ghost-came-by = The ghost came by, and went away again.
lua-lesson9-reason-with-a-pace-of = With a pace of 0, the ghost never moves.
lua-lesson9-reason-the-ghosts-pace-is = The ghost's pace is { $ghost }, and yours is { $snake }.
lua-lesson9-reason-the-game-ended-before = The game ended before the ghost got to the snake.
lua-lesson9-reason-the-ghost-caught-the = The ghost caught the snake, and that won the game.
lua-lesson9-reason-the-ghost-caught-the-snake = The ghost caught the snake, and the game went on.
lua-lesson9-reason-a-meal-brought-count = A meal brought { $count } new ghosts.
lua-lesson9-reason-ghosts-also-come-in = Ghosts also come in a step with no meal.
