### What each rule is for, as Help, completion and tooltips say it. An id ends with the rule's name.
### Help shows the first sentence until the entry is opened, so that sentence must stand alone.
### A sentence with just one `"word"` in it is also shown as the meaning of that word.

## Settings under `rules`

doc-rule-title = The name of your game, shown in the window. Without one, the file's name is shown.
doc-rule-grid = The board's size and colours.
doc-rule-snake = How your snake looks, and where it starts.
doc-rule-speed-factor = Makes the game go this many times as fast as `rules.speed` says, whatever sets that.
doc-rule-tail-is-solid = You can follow right behind a tail, because it moves away in time. Set this to `true`, and that is a crash.
doc-rule-foods = The kinds of food. You choose their names.
doc-rule-food-count = How many foods are on the board at once.
doc-rule-show-score = Set this to `false` to hide the score and the points.
doc-rule-music = Notes that play round and round while the game moves. They are written as for `game:play`, and come five a second. `""` is silence.
doc-rule-tiles = The kinds of tile. A tile lies on a cell, like a wall or a patch of grass. Lay one with `grid:set`, or draw a map.
doc-rule-rivals = More snakes. You choose their names. Each takes the same settings as `rules.snake`.
doc-rule-creatures = The kinds of creature. A creature moves by itself, like an enemy or a bullet. You choose their names.
doc-rule-keys = Your own keys. Give each a name, and say which key it is: a letter, a digit, or a word such as `"Space"`, `"Enter"` or `"Shift"`. `rules.on_key` is told the name.
doc-rule-seed = Makes every game the same: food comes in the same places, and `math.random` gives the same numbers. With `"daily"`, everyone gets the same game on one date.

## Questions under `rules`

doc-rule-speed = How many steps does the game take in a second? Give a number, or a function that works it out from the score. With `"turns"`, the game takes one step for each key.
doc-rule-walls = What happens at the edge of the board? `"solid"` kills you. `"wrap"` brings you in at the other side. `"bounce"` swaps your head and tail. `"stop"` waits until you turn.
doc-rule-place-food = Where does a new food go? Return its `x, y`. If that cell is taken, the game picks a free one.
doc-rule-messages = Which words go with a score? `{"{"} [100] = "Good" {"}"}` shows "Good" when you reach 100 points, and again when the game ends.
doc-rule-steer = Which way does this snake go? You are given the way that it wants to go. Return another to change it.
doc-rule-next-cell = Which cell does this head go to? You are given the cell in front of it. Return another `x, y` to jump there, or `snake.x, snake.y` to stay still.
doc-rule-crash = What happens to a snake that is about to die? Return `"die"`, `"pass"` to go through, or `"stop"` to stay still.
doc-rule-eats = Does this snake eat the food in front of it? Return `false`, and its head passes over the food.
doc-rule-paint = What colour is this cell of the snake? The head is at position 1, and `x, y` is the cell. Return `"transparent"` for a hole.

## Events under `rules`

doc-rule-on-start = Runs once, when a game starts. The snakes and the first food are already on the board.
doc-rule-on-load = Runs after `on_start`, and again each time you save. Use it for things that should start afresh.
doc-rule-on-step = Runs at the end of every step.
doc-rule-on-eat = Runs when a snake has eaten. The points are already added.
doc-rule-on-die = Runs when a snake dies. The cause is `"wall"`, `"self"`, `"snake"`, the name of a tile, or the word that you gave to `snake:kill`.
doc-rule-on-draw = Runs after every step and every save. What you draw stays until the next time.
doc-rule-on-key = Runs as a step begins, once for each key that was pressed. The key is a name from `rules.keys`, or `"up"`, `"down"`, `"left"` or `"right"`.
doc-rule-on-click = Runs as a step begins, once for each cell that was clicked or tapped.
doc-rule-on-food = Runs for each new food. You can give the food its own `label`, `color`, `image` or `points`.
doc-rule-on-meet = Runs when a creature comes to the same cell as a snake, a food or another creature. `other.is` says which. A deadly creature kills a head just after this, unless you remove it here.

## `rules.grid`

doc-grid-setting-width = How many cells there are from left to right.
doc-grid-setting-height = How many cells there are from top to bottom.
doc-grid-setting-color = The board's colour.
doc-grid-setting-frame-color = Draws a frame of this colour round the board.
doc-grid-setting-chequered = The board has two shades, like a chessboard. Set this to `false` for a plain one.
doc-grid-setting-view = Shows only this many cells each way, and follows your snake. Use it for a board that is larger than the screen.
doc-grid-setting-map = Draw the board as text, one line for each row. `.` is an empty cell and `#` is a wall. For another tile, a food or a creature, use its `symbol`. The board takes the map's size.

## `rules.walls`, side by side

doc-side-north = What happens at the top edge.
doc-side-east = What happens at the right edge.
doc-side-south = What happens at the bottom edge.
doc-side-west = What happens at the left edge.

## `rules.tiles.NAME`

doc-tile-setting-solid = Running into a solid tile is a crash. Set this to `false`, and snakes slide over it.
doc-tile-setting-color = The tile's colour.
doc-tile-setting-shape = The tile's shape.
doc-tile-setting-image = Shown in place of its shape. An emoji such as `"🍕"`, a picture in the game's folder such as `"me.png"`, or pixel art.
doc-tile-setting-symbol = The character that stands for this tile in `rules.grid.map`.
doc-tile-setting-lifetime = The tile goes away after this many steps. Without a lifetime, it stays.

## `rules.snake` and `rules.rivals.NAME`

doc-snake-setting-length = How many cells long it starts. If it is too long to fit, it starts shorter and grows as it moves.
doc-snake-setting-direction = The way that it faces at the start.
doc-snake-setting-x = The column that its head starts in. Column 1 is on the left.
doc-snake-setting-y = The row that its head starts in. Row 1 is at the top.
doc-snake-setting-color = The colour of its body. A list of colours gives it stripes.
doc-snake-setting-head-color = A different colour for its head.
doc-snake-setting-tail-color = A different colour for its last cell.
doc-snake-setting-shape = Draws it as one smooth body, or as a square or a circle in each cell.
doc-snake-setting-label = What the scoreboard calls it, in a game of several snakes. With `""`, it is left off the scoreboard, and cannot win.
doc-snake-setting-bot = Lets the computer steer. Name a built-in bot, or write a function that returns the way to go.
doc-snake-setting-player = Lets another person steer this snake. Up to four can play. The second has W, A, S and D, the third I, J, K and L, and the fourth T, F, G and H.
doc-snake-setting-image = Shown as its head. An emoji such as `"🍕"`, a picture in the game's folder such as `"me.png"`, or pixel art.
doc-snake-setting-pace = How many cells it moves in a step. With 0.5, it moves in every other step.
doc-snake-setting-keys = This player's keys: `up`, `down`, `left`, `right`, and names of your own.

## `rules.foods.NAME`

doc-food-setting-points = How many points you get for eating it. A number below 0 takes points away.
doc-food-setting-grow = How many cells longer it makes you. A number below 0 makes you shorter.
doc-food-setting-weight = How often it comes. A food with weight 2 comes twice as often as one with weight 1. With 0, it comes only when you call `game:add_food`.
doc-food-setting-color = The food's colour. Without one, the game picks it.
doc-food-setting-shape = The food's shape. Without one, the game picks it.
doc-food-setting-image = Shown in place of its shape. An emoji such as `"🍕"`, a picture in the game's folder such as `"me.png"`, or pixel art.
doc-food-setting-size = How many cells wide it is drawn. Without a size, it is 1. It is eaten on its own cell, however large it looks.
doc-food-setting-symbol = The character that stands for this food in `rules.grid.map`. Those foods are extra to `rules.food_count`, and do not come back.
doc-food-setting-meal = Set this to `false` for a thing that is picked up, such as a key. It is then not counted in `snake.eaten`.
doc-food-setting-lifetime = The food goes away after this many steps. Without a lifetime, it waits to be eaten.
doc-food-setting-on-eat = Runs when this kind of food is eaten, just before `rules.on_eat`.

## `rules.creatures.NAME`

doc-creature-setting-count = How many the game keeps on the board. With 0, they come only when you call `game:add_creature`.
doc-creature-setting-move = How it moves. `"chase"` goes for the nearest head, and `"flee"` runs from it. `"straight"` goes on until it hits an edge or a solid tile, and is then gone. A function returns the way to go, or nothing to stay still.
doc-creature-setting-pace = How many cells it moves in a step. With 0.5, it is half as fast as you.
doc-creature-setting-deadly = A deadly creature kills a snake whose head it meets.
doc-creature-setting-image = Shown in place of its shape. An emoji such as `"🍕"`, a picture in the game's folder such as `"me.png"`, or pixel art.
doc-creature-setting-color = Its colour.
doc-creature-setting-shape = Its shape.
doc-creature-setting-size = How many cells wide it is. Without a size, it is 1. With 3, it is met on all 3 by 3 cells round its place, and with 5 on 5 by 5. Walls stop only its middle.
doc-creature-setting-symbol = The character that says where one starts in `rules.grid.map`. Those creatures are extra to its `count`.
doc-creature-setting-lifetime = It goes away after this many steps. Without a lifetime, it stays.
