### What each field and method is for, as Help, completion and tooltips say it.
### Help shows the first sentence until the entry is opened, so that sentence must stand alone.

## `game`

doc-game = The whole game.
doc-game-step = The number of this step. The first step is 1.
doc-game-time = How many seconds the game has been played for. Pauses do not count.
doc-game-foods = A list of the foods on the board. The oldest is first.
doc-game-snakes = A list of all the snakes, dead ones too. Yours is first.
doc-game-creatures = A list of the creatures on the board, oldest first.
doc-game-pointer = The cell under the mouse or a finger, with its `x` and `y`. It is `nil` while nothing points at the board.
doc-game-kept = Values that last from one game to the next: numbers, texts, `true` and `false`, and tables of those. You can use it at the top of your file too.
doc-game-say = Shows words across the board for a moment.
doc-game-tell = Shows words after this step, and waits until the player has read them. If you tell several things, they come one after another.
doc-game-ask = Shows a menu after this step, and waits for the player to choose. Your function runs as the next step begins, and is given the choice and its place in the list. A bot takes the first choice.
doc-game-after = Runs your function once, that many steps from now, just before `rules.on_step`. The game goes on meanwhile.
doc-game-show = Shows a value beside the score. It stays until you change it. Give `nil` to hide it.
doc-game-add-food = Puts one more food on the board, and gives it to you. Leave out the name or the cell, and the game picks them. Gives `nil` if there is no room.
doc-game-add-creature = Puts a creature on the board, and returns it. Without `x, y`, it starts far from every head. You get `nil` if that cell is off the board. The direction can be a slant, such as `"down-left"`.
doc-game-play = Plays a sound: `"coin"`, `"pop"`, `"jump"`, `"laser"`, `"boom"`, `"hurt"`, `"power"`, `"bell"`, `"tick"`, `"win"` or `"lose"`. Or give it notes, such as `"C4 E4 - F#4"`. A `-` is a rest.
doc-game-burst = Throws sparks from `x, y`. They are only to look at, and Less motion turns them off.
doc-game-shake = Shakes the board for a moment. Less motion turns it off.
doc-game-ignore-key = In a game of turns, calls off the step that a person's key is taking, with all that it has done. A bot's step is taken all the same.
doc-game-finish = Ends the game after this step, and shows your words. Add `true` if the player has won.

## `grid`

doc-grid = The board as it is now. The top left cell is 1, 1. `x` counts to the right, and `y` counts down.
doc-grid-width = How many cells there are from left to right.
doc-grid-height = How many cells there are from top to bottom.
doc-grid-is-free = Is this cell empty? It must be on the board, with no snake, food or tile on it.
doc-grid-is-safe = Could a head go into this cell in the next step, and live?
doc-grid-near-head = Is a head so close to this cell that it would have no time to turn? Ask before you put something deadly there.
doc-grid-random-free = Picks an empty cell, and gives its `x, y`. Gives `nil` if the board is full.
doc-grid-random-fair = Picks an empty cell that is a fair place for a wall: it is not near a head, and it shuts no way off. Gives `nil` if there is none.
doc-grid-neighbor = Gives the `x, y` of the next cell in a direction. At an edge it gives `nil`, unless the edge wraps.
doc-grid-food-at = Gives the food on this cell, or `nil` if there is none.
doc-grid-creature-at = Gives a creature that is on this cell, or `nil`.
doc-grid-get = Gives the name of the tile on this cell, or `nil` if there is none.
doc-grid-set = Lays a tile on this cell. Use a name from `rules.tiles`, or `nil` to take the tile away.
doc-grid-find = Gives a list of all the tiles with this name. Each has an `x`, a `y` and an `age` in steps.

## `snake`

doc-snake = A snake. On its own, `snake` is your snake. In a function such as `rules.on_eat(snake)`, it is the snake that ate.
doc-snake-name = Your snake is called `"player"`. A rival has its name from `rules.rivals`.
doc-snake-player = `true` if a person steers it.
doc-snake-x = The column that its head is in.
doc-snake-y = The row that its head is in.
doc-snake-direction = The way that it is going.
doc-snake-length = How many cells long it is.
doc-snake-growing = How many cells it still has to grow. It grows one at each step.
doc-snake-cells = A list of its cells, from head to tail. Each has an `x` and a `y`. Give it a new list to put the snake somewhere else.
doc-snake-eaten = How many foods it has eaten. In `on_eat`, the new one is already counted.
doc-snake-alive = `true` if it is alive, or is about to start again.
doc-snake-score = Its points.
doc-snake-color = Its colour, or a list of colours for stripes. `nil` gives it back the colour from the rules.
doc-snake-pace = How many cells it moves in a step. `nil` gives it back the pace from the rules.
doc-snake-is = Always `"snake"`. In `rules.on_meet`, it tells you what was met.
doc-snake-data = A table for anything that you want to remember about this snake.
doc-snake-holds = Says whether its player is holding a key down. The key is a name from `rules.keys`, or a direction.
doc-snake-grow = Makes it longer, by one cell at each step. A number below 0 makes it shorter.
doc-snake-kill = Kills it, unless `rules.crash` saves it. You can give a word that says why.
doc-snake-reverse = Swaps its head and its tail.
doc-snake-respawn = Starts it again when this step ends. It keeps its score. Say where, or let the game find a safe place.

## `food`

doc-food = One food. `on_eat` gives you one, and `game.foods` lists them all.
doc-food-name = Which kind it is: its name in `rules.foods`.
doc-food-rank = 1 for the kind with the fewest points, 2 for the next, and so on.
doc-food-points = How many points it is worth.
doc-food-label = A few letters or a number to write on it.
doc-food-color = Its own colour. It is `nil` while the food has the colour of its kind.
doc-food-image = An emoji, a picture or pixel art to show it as.
doc-food-size = How many cells wide it is drawn. `nil` gives it the size of its kind again.
doc-food-meal = Whether it counts in `snake.eaten`.
doc-food-is = Always `"food"`. In `rules.on_meet`, it tells you what was met.
doc-food-age = How many steps ago it appeared.
doc-food-x = The column that it is in.
doc-food-y = The row that it is in.
doc-food-on-board = `true` until it is eaten or goes away.
doc-food-data = A table for anything that you want to remember about this food.
doc-food-move = Moves it to another cell, if that cell is empty. Gives `true` if it moved.
doc-food-remove = Takes it off the board.

## `creature`

doc-creature = One creature. You get them from `game.creatures`, `game:add_creature` and `rules.on_meet`.
doc-creature-name = The name of its kind in `rules.creatures`.
doc-creature-x = Its column.
doc-creature-y = Its row.
doc-creature-direction = The way that it faces. One that moves `"straight"` goes this way. It can be a slant, such as `"down-left"`.
doc-creature-color = Its own colour. It is `nil` while the creature has the colour of its kind.
doc-creature-image = An emoji, a picture or pixel art to show it as. `nil` gives it the image of its kind again.
doc-creature-size = How many cells wide it is. It is met on all that it covers. `nil` gives it the size of its kind again.
doc-creature-age = How many steps ago it appeared.
doc-creature-on-board = It is `false` once the creature has gone.
doc-creature-is = Always `"creature"`. In `rules.on_meet`, it tells you what was met.
doc-creature-data = A table for your own values about this creature.
doc-creature-move = Puts it on another cell of the board, and says whether it could. It meets nothing by that.
doc-creature-remove = Takes it off the board.

## `hit`

doc-hit = What a snake is about to crash into. `rules.crash` gives you one.
doc-hit-cause = What it hits: `"wall"`, `"self"`, `"snake"`, the name of a tile, or the word that you gave to `snake:kill`.
doc-hit-x = The column where it happens.
doc-hit-y = The row where it happens.
doc-hit-other = The snake that it runs into, which may be itself. `nil` if it hits something else.
doc-hit-head-on = `true` if two heads are going into the same cell.

## `draw`

doc-draw = The pen that `rules.on_draw` gives you. Places and sizes are in cells, and can be fractions such as 2.5. Leave out the colour for white, and the size for 1.
doc-draw-shape = Draws a shape with its middle at `x, y`.
doc-draw-text = Writes words or a number with their middle at `x, y`. In place of the colour you can give a table with `color`, `size`, `align` and `width`. The words then wrap at that width, and go on downwards. With `align = "left"` they start in cell `x`, and with `"right"` they end there.
doc-draw-rect = Fills a rectangle of cells. `x, y` is the cell at its top left.
doc-draw-line = Draws a line from `x, y` to `to_x, to_y`. It is 0.1 wide if you leave out the width.
doc-draw-image = Draws an emoji, a picture or pixel art with its middle at `x, y`.
doc-draw-darkness = Covers the board in darkness, except for a light at `x, y`. What you draw after it can still be seen.
doc-draw-behind = Gives a pen that draws under the snakes and the food.
doc-draw-screen = Gives a pen that stays still while a large board scrolls. For this pen, the top left cell in sight is 1, 1.
doc-draw-on = Gives a pen that moves along with a food, a creature or a snake's head. For this pen, that thing is at 0, 0.
