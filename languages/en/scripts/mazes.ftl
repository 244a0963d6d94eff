## scripts/modes/mazes.lua

lua-mazes-label = Mazes
lua-mazes-summary = The phone classic: edges that wrap, five mazes and a timed bonus.
lua-mazes-comment-where-to-start-try = where to start: try 2 to 5
lua-mazes-comment-the-box-with-a = The box, with a door in each side
lua-mazes-comment-the-tunnel = The tunnel
lua-mazes-comment-the-mill = The mill
lua-mazes-comment-the-rails = The rails
lua-mazes-comment-the-flat = The flat
lua-mazes-comment-a-file-that-requires = A file that requires this one can say `maze = 3` to start there.
lua-mazes-comment-so-that-a-maze = So that a maze which you edit changes at once.
lua-mazes-text-mazes = Mazes
lua-mazes-text-maze-maze = Maze { $maze }
lua-mazes-text-maze = Maze
lua-mazes-text-maze-of-count = { $maze } of { $count }
lua-mazes-name-apple = apple
lua-mazes-name-wall = wall
