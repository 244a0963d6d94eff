## scripts/modes/levels.lua

lua-levels-label = Levels
lua-levels-summary = Eight levels with three lives, bonuses and rivals. Eat the target to move on.
lua-levels-comment-where-to-start-try = where to start: try 2 to 8
lua-levels-comment-a-file-that-requires = A file that requires this one can say `level = 3` to start there.
lua-levels-text-levels = Levels
lua-levels-text-meadow = Meadow
lua-levels-text-pillars = Pillars
lua-levels-text-two-fences = Two fences
lua-levels-text-corners = Corners
lua-levels-text-slalom = Slalom
lua-levels-text-orchard = Orchard
lua-levels-text-four-rooms = Four rooms
lua-levels-text-the-keep = The keep
lua-levels-text-every-level-cleared = Every level cleared
lua-levels-text-level-level-name = Level { $level }: { $name }
lua-levels-text-level = Level
lua-levels-text-level-of-count = { $level } of { $count }
# How many more foods the snake must eat.
lua-levels-text-to-eat = To eat
lua-levels-name-apple = apple
lua-levels-name-wall = wall
lua-levels-name-viper = viper
lua-levels-name-cobra = cobra
lua-levels-name-mamba = mamba
