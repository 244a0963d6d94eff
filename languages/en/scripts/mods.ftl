## scripts/mods/arrow.lua

lua-arrow-label = Arrow
lua-arrow-summary = Each turn leaves an arrow that turns whoever enters it.
lua-arrow-comment-that-an-arrow-lasts = that an arrow lasts
lua-arrow-comment-each-tile-is-named = Each tile is named after the way that it points.
lua-arrow-name-up = up
lua-arrow-name-down = down
lua-arrow-name-left = left
lua-arrow-name-right = right

## scripts/mods/blaster.lua

lua-blaster-label = Blaster
lua-blaster-summary = Shoot the aliens. A shot costs a tail cell.
lua-blaster-comment-for-the-second-third = for the second, third and fourth player
lua-blaster-comment-as-the-seats-are = as the seats are given out
lua-blaster-name-fire = fire
lua-blaster-name-alien = alien
lua-blaster-name-shot = shot
lua-blaster-name-bang = bang

## scripts/mods/bonus.lua

lua-bonus-label = Bonus
lua-bonus-summary = Every fifth meal brings a prize that lasts 20 steps.
lua-bonus-name-prize = prize

## scripts/mods/borderless.lua

lua-borderless-label = Borderless
lua-borderless-summary = Edges wrap: leave on one side, come back on the other.

## scripts/mods/bricks.lua

lua-bricks-label = Bricks
lua-bricks-summary = Every second meal leaves a wall block.
lua-bricks-name-brick = brick

## scripts/mods/bridge.lua

lua-bridge-label = Bridge
lua-bridge-summary = Meals leave bridges, on which a snake can cross itself.
lua-bridge-comment-that-a-bridge-lasts = that a bridge lasts
lua-bridge-name-bridge = bridge

## scripts/mods/cheese.lua

lua-cheese-label = Cheese
lua-cheese-summary = Every other body cell is a hole that the head can pass through.

## scripts/mods/combo.lua

lua-combo-label = Combo
lua-combo-summary = Quick meals multiply the points.
lua-combo-comment-steps-between-meals-and = steps between meals, and the top multiplier
lua-combo-comment-what-the-next-meal = What the next meal is multiplied by shrinks as its time runs out.

## scripts/mods/dimension.lua

lua-dimension-label = Dimension
lua-dimension-summary = Two boards in one. A meal moves you to the other, and what you left is faint and harmless.
lua-dimension-comment-for-each-cell-the = for each cell, the board that you were on when you last went through it
lua-dimension-comment-how-many-more-foods = how many more foods this board has than the other
lua-dimension-comment-food-with-no-weight = Food with no weight, such as a key or a prize, is on both.

## scripts/mods/fast.lua

lua-fast-label = Fast
lua-fast-summary = The game goes one and a half times as fast.

## scripts/mods/feast.lua

lua-feast-label = Feast
lua-feast-summary = Five times as much food.
lua-feast-text-this-game-has-no = This game has no food to spare

## scripts/mods/gate.lua

lua-gate-label = Gate
lua-gate-summary = Meals leave gates. Go through the way that one points for a prize: any other way is a crash.
lua-gate-comment-the-prize-and-how = the prize, and how long a gate stays
lua-gate-comment-its-cell-settles-the = Its cell settles the way that a gate points, so there is nothing to remember.
lua-gate-name-gate = gate

## scripts/mods/ghosts.lua

lua-ghosts-label = Ghosts
lua-ghosts-summary = Ghosts chase you, until a bolt of lightning lets you eat them.
lua-ghosts-comment-steps = steps
lua-ghosts-comment-steps-left = steps left
lua-ghosts-comment-nil-brings-back-the = nil brings back the ghosts at the top of this file
lua-ghosts-name-ghost = ghost
lua-ghosts-name-bolt = bolt

## scripts/mods/hotdog.lua

lua-hotdog-label = Hotdog
lua-hotdog-summary = A bun grows along both sides of your body, and it is as hard as a wall.
lua-hotdog-comment-cells-at-the-front = cells at the front that stick out of the bun
lua-hotdog-comment-each-piece-of-bun = Each piece of bun lasts until the tail has gone by.
lua-hotdog-name-bun = bun

## scripts/mods/keys.lua

lua-keys-label = Keys
lua-keys-summary = A key opens the locked block that holds the food.
lua-keys-comment-the-key-and-then = the key, and then the food that it sets free
lua-keys-name-lock = lock
lua-keys-name-key = key

## scripts/mods/large.lua

lua-large-label = Large
lua-large-summary = A larger board, with room for a long snake.
lua-large-comment-the-largest-that-a = the largest that a board can be
lua-large-text-a-board-that-is = A board that is drawn keeps its size

## scripts/mods/light.lua

lua-light-label = Light
lua-light-summary = Darkness, with a glow round the head that meals refill.
lua-light-comment-cells = cells
lua-light-comment-cells-a-step = cells a step
lua-light-comment-food-twinkles-in-the = Food twinkles in the dark, and so do other snakes' heads.

## scripts/mods/lives.lua

lua-lives-label = Lives
lua-lives-summary = Three lives for each player.
lua-lives-comment-a-file-that-requires = a file that requires this one can say `lives = 5`
lua-lives-comment-in-case-there-is = in case there is another round
lua-lives-text-last-life = Last life!
lua-lives-text-count-lives-left = { $count } lives left
lua-lives-text-lives = Lives

## scripts/mods/magnet.lua

lua-magnet-label = Magnet
lua-magnet-summary = Food is drawn to the head.
lua-magnet-comment-it-is-pulled-to = It is pulled to the mouth, one cell ahead. Bad food is left where it is.

## scripts/mods/mines.lua

lua-mines-label = Mines
lua-mines-summary = Meals leave mines that go off soon after you pass close by.
lua-mines-comment-steps-and-cells-each = steps, and cells each way
lua-mines-name-mine = mine
lua-mines-name-lit-mine = lit mine
lua-mines-name-blast = blast

## scripts/mods/mirror.lua

lua-mirror-label = Mirror
lua-mirror-summary = A second snake mirrors yours. What it eats scores for you.
lua-mirror-comment-false-if-something-is = false if something is in the way
lua-mirror-comment-it-may-be-new = It may be new or dead, or another rule may have moved one of you. Until it has room, it is gone.
# "no room" is why the second snake has gone.
lua-mirror-name-mirror = mirror
lua-mirror-name-no-room = no room

## scripts/mods/mouse.lua

lua-mouse-label = Mouse
lua-mouse-summary = The snake goes where the mouse points, or where you tap.
lua-mouse-comment-the-cell-to-go = the cell to go to
lua-mouse-comment-where-the-pointer-was = where the pointer was
lua-mouse-comment-how-far-from-the = How far from the target one move would leave the head. Gives nil if that move would crash.
lua-mouse-comment-a-key-takes-over = a key takes over until the pointer moves

## scripts/mods/peaceful.lua

lua-peaceful-label = Peaceful
lua-peaceful-summary = Nothing kills: you pass through things, and wait at an edge.

## scripts/mods/poison.lua

lua-poison-label = Poison
lua-poison-summary = Bad fruit takes the steering away for a while.
lua-poison-comment-a-dizzy-snake-staggers = A dizzy snake staggers about, but not into anything that it could miss.
lua-poison-name-poison = poison

## scripts/mods/portal.lua

lua-portal-label = Portal
lua-portal-summary = Food comes in pairs: enter one, and leave by the other.
lua-portal-comment-a-snake-eats-at = A snake eats at the exit, so the real food goes there, and its copy takes its place.

## scripts/mods/rainbow.lua

lua-rainbow-label = Rainbow
lua-rainbow-summary = A striped snake that sings a higher note at every meal.

## scripts/mods/royale.lua

lua-royale-label = Royale
lua-royale-summary = The safe ground shrinks.
lua-royale-comment-steps-steps-and-cells = steps, steps and cells
lua-royale-name-embers = embers
lua-royale-name-lava = lava

## scripts/mods/shield.lua

lua-shield-label = Shield
lua-shield-summary = Food can be entered from some sides only.

## scripts/mods/slow.lua

lua-slow-label = Slow
lua-slow-summary = The game goes at two thirds of its speed.

## scripts/mods/small.lua

lua-small-label = Small
lua-small-summary = A smaller board, so the food is near and so are the walls.
lua-small-text-a-board-that-is = A board that is drawn keeps its size

## scripts/mods/sokoban.lua

lua-sokoban-label = Sokoban
lua-sokoban-summary = Push a crate onto its goal to get the food.
lua-sokoban-comment-the-food-that-a = the food that a crate has earned
lua-sokoban-comment-a-crate-that-is = A crate that is pushed into anything else breaks, and a new one comes.
# A goal is where a crate must go.
lua-sokoban-name-crate = crate
lua-sokoban-name-goal = goal

## scripts/mods/statue.lua

lua-statue-label = Statue
lua-statue-summary = A meal leaves a stone copy of the body, which crumbles in time.
lua-statue-name-stone = stone

## scripts/mods/timer.lua

lua-timer-label = Timer
lua-timer-summary = As many points as you can get in 60 seconds.
lua-timer-comment-a-file-that-requires = a file that requires this one can say `time_limit = 30`
lua-timer-comment-the-last-seconds-in = the last seconds, in which the clock ticks
lua-timer-text-time-is-up = Time is up!
lua-timer-text-time = Time

## scripts/mods/twin.lua

lua-twin-label = Twin
lua-twin-summary = A meal swaps head and tail.
lua-twin-comment-so-that-you-can = so that you can see where your head will be

## scripts/mods/winged.lua

lua-winged-label = Winged
lua-winged-summary = Food flies and bounces.

## scripts/bots/sniffer.lua

lua-sniffer-label = Sniffer
lua-sniffer-summary = A bot in Lua: it takes the safe way that leads nearest to the oldest food.
lua-sniffer-name-sniffer = sniffer
