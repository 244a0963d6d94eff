## scripts/modes/arena.lua

lua-arena-label = Arena
lua-arena-summary = Four snakes, with rules close to Battlesnake's. The last one alive wins.
lua-arena-comment-unlike-battlesnake-the-snakes = Unlike Battlesnake: the snakes always start in the corners, none can turn back into its neck,
lua-arena-comment-and-the-game-ends = and the game ends when you die. Food may come beside a head when little else is free.
lua-arena-comment-steps-that-a-snake = steps that a snake can go without food
lua-arena-comment-of-a-new-apple = of a new apple, each step
lua-arena-comment-on-start-and-on = on_start and on_step bring the food
lua-arena-comment-it-grows-a-snake = it grows a snake one step later, in on_eat
lua-arena-comment-food-under-this-steps = food under this step's head-on meetings
lua-arena-comment-each-snake-starts-coiled = Each snake starts coiled up on one cell, with an apple two moves away. One more is in the middle.
lua-arena-comment-a-snake-that-leaves = A snake that leaves the board or starves blocks nothing.
lua-arena-comment-the-longer-snake-wins = The longer snake wins a head-on meeting. Equals both die.
lua-arena-comment-a-dying-snakes-tail = A dying snake's tail moves on.
lua-arena-comment-food-under-a-head = Food under a head-on meeting is eaten, even if nobody lives.
lua-arena-comment-in-case-a-mod = in case a mod gives it another life
lua-arena-text-arena = Arena
lua-arena-text-health = Health
lua-arena-text-the-last-snake-standing = The last snake standing
lua-arena-name-apple = apple
lua-arena-name-cobra = cobra
lua-arena-name-mamba = mamba
lua-arena-name-viper = viper
lua-arena-name-hunger = hunger
