---@meta
-- What a Moonsnake rules file can use, for the editor. Written by `moonsnake new`.

---@alias Direction "right"|"down"|"left"|"up"
---@alias Side "east"|"south"|"west"|"north"
---@alias Wall "solid"|"wrap"|"bounce"|"stop"
---@alias Outcome "die"|"pass"|"stop"
---@alias Shape "apple"|"circle"|"diamond"|"star"|"triangle"|"heart"|"hexagon"|"square"|"ring"|"cross"|"key"|"block"|"fill"
---@alias SnakeShape "smooth"|"square"|"circle"
---@alias Bot "greedy"|"careful"|"perfect"

---@class (exact) Rules
---@field title? string The game's name, shown in the window. The file's name if left out.
---@field grid GridRules The board.
---@field snake SnakeRules The first player's snake. Its body lies straight behind the head, and what does not fit is growth owed.
---@field speed? number|(fun(score: integer, speed: number): number?) Steps a second. Inside a function it reads as the speed now.
---@field walls? Wall|WallsBySide|(fun(snake: Snake, side: Side, wall: Wall): Wall?) What an edge does: "solid" kills, "wrap" enters at the far side, "bounce" swaps head and tail, "stop" waits for a turn.
---@field tail_is_solid? boolean Whether the cell that a tail is just leaving kills.
---@field foods table<string, FoodRules?> The kinds of food, by name.
---@field food_count? number How many foods the game keeps on the board, as far as they fit. What a script adds comes on top.
---@field place_food? (fun(name: string, x?: integer, y?: integer): integer?, integer?) Returns `x, y` for a new food. No answer, or a cell that is not free, gives a random free cell.
---@field messages table<integer, string>|(fun(score: integer, message?: string): string?) Lowest score to text. The highest one reached is a banner when reached, and the verdict at the end.
---@field show_score? boolean Whether the window shows scores and points.
---@field tiles table<string, TileRules?> The kinds of tile, by name, for `grid:set` and the map. In a map, `#` is a `wall` unless a tile claims it.
---@field rivals table<string, RivalRules?> More snakes, by name. A new one joins where there is room.
---@field steer? (fun(snake: Snake, direction: Direction): Direction?) Asked for each snake at each step, with the way it wants to go. Returns the way it goes.
---@field next_cell? (fun(snake: Snake, x: integer, y: integer): integer?, integer?) Asked with the cell that a head is about to enter. Returns another `x, y` to go to, or the head's own to stay.
---@field crash? (fun(snake: Snake, hit: Hit, outcome: Outcome): Outcome?) Asked before anything kills a snake. Returns "die", "pass" (go through) or "stop" (stay put). An edge cannot be passed.
---@field on_start? (fun()) Runs once a game, when the snakes and the first food are on the board.
---@field on_load? (fun()) Runs after `on_start`, and after every save.
---@field on_step? (fun()) Runs at the end of every step.
---@field on_eat? (fun(snake: Snake, food: Food)) Runs when a snake has eaten, after the points are added.
---@field on_die? (fun(snake: Snake, cause: string)) Runs when a snake dies. The cause is "wall", "self", "snake", a tile's name or a script's own word.
---@field on_draw? (fun(draw: Pen)) Runs once a step and after every save. What it draws stays until the next time.

---@class (exact) GridRules
---@field width? number Cells across.
---@field height? number Cells down.
---@field color? string The board's colour.
---@field frame_color? string Draws a frame of this colour round the board.
---@field chequered? boolean Whether every other cell is a shade different.
---@field map? string Tiles drawn as text, one line a row: `.` is empty, `#` a wall, anything else a tile's `symbol`. It sets the width and height too.

---@class (exact) SnakeRules
---@field length? number Cells at the start.
---@field direction? Direction The way it heads at the start.
---@field x? number The head's column at the start. Near the edge behind it if left out.
---@field y? number The head's row at the start.
---@field color? string The body's colour.
---@field head_color? string The head's colour, if not the body's.
---@field tail_color? string The last cell's colour, if not the body's.
---@field shape? SnakeShape One smooth body, or a square or a circle in each cell.
---@field bot? Bot|(fun(snake: Snake): Direction?) What steers it when no key does: a built-in bot, or a function that returns the key to press.

---@class (exact) WallsBySide
---@field north? Wall The top edge.
---@field east? Wall The right edge.
---@field south? Wall The bottom edge.
---@field west? Wall The left edge.

---@class (exact) FoodRules
---@field points? number Added to the score. Bots leave food alone if this is below 0.
---@field grow? number Cells gained, from this step on. Below 0 it shrinks the snake, to one cell at the least.
---@field weight? number Its share of the random picks. With 0 it comes only when a script adds it.
---@field color? string Its colour. Each kind gets its own if left out.
---@field shape? Shape Its shape. Each kind gets its own if left out.
---@field lifetime? number How many steps it can be eaten in. For ever if left out.
---@field on_eat? (fun(snake: Snake, food: Food)) Runs when this kind is eaten, before `rules.on_eat`.

---@class (exact) TileRules
---@field solid? boolean Whether entering it is a crash.
---@field color? string Its colour.
---@field shape? Shape Its shape.
---@field symbol? string The character that stands for it in `rules.grid.map`.
---@field lifetime? number How many steps it lasts. For ever if left out.

---@class (exact) RivalRules
---@field length? number Cells at the start.
---@field direction? Direction The way it heads at the start.
---@field x? number The head's column at the start. Near the edge behind it if left out.
---@field y? number The head's row at the start.
---@field color? string The body's colour.
---@field head_color? string The head's colour, if not the body's.
---@field tail_color? string The last cell's colour, if not the body's.
---@field shape? SnakeShape One smooth body, or a square or a circle in each cell.
---@field bot? Bot|(fun(snake: Snake): Direction?) What steers it when no key does: a built-in bot, or a function that returns the key to press.
---@field player? boolean A second person steers it with W, A, S and D.

---The rules of the game. Each assignment is checked as it happens.
---@type Rules
rules = nil

---The game that is being played.
---@class (exact) Game
---@field step integer How many steps have been taken, this one included.
---@field time number Seconds of play.
---@field foods Food[] The foods on the board, oldest first.
---@field snakes Snake[] All snakes, dead ones too. The first player's comes first.
local Game = {}

---Shows a banner for a moment.
---@param text string|number
function Game:say(text) end

---Shows a value beside the score, until it is changed or set to `nil`.
---@param label string
---@param value string|number?
function Game:show(label, value) end

---Puts a food on the board, on top of `food_count`. What is left out is picked as for any food. Returns `nil` if there is no room.
---@param name string?
---@param x number?
---@param y number?
---@return Food?
function Game:add_food(name, x, y) end

---Ends the game after this step, with `text` as the verdict.
---@param text string?
---@param won boolean?
function Game:finish(text, won) end

---The game that is being played.
---@type Game
game = nil

---The board as it is now. Cells count from 1, `x` to the right and `y` down.
---@class (exact) Grid
---@field width integer Cells across.
---@field height integer Cells down.
local Grid = {}

---Whether the cell is on the board and holds no snake, food or tile.
---@param x number
---@param y number
---@return boolean
function Grid:is_free(x, y) end

---Whether a head could enter the cell in the next step and live.
---@param x number
---@param y number
---@return boolean
function Grid:is_safe(x, y) end

---Whether a head is so close that a new hazard there would leave no time to turn.
---@param x number
---@param y number
---@return boolean
function Grid:near_head(x, y) end

---A free cell, or `nil` on a full board.
---@return integer?, integer?
function Grid:random_free() end

---A free cell that is fair for a hazard: not near a head, and where a block closes no way. `nil` if there is none.
---@return integer?, integer?
function Grid:random_fair() end

---The next cell that way, through an edge if it wraps. `nil` at any other edge.
---@param x number
---@param y number
---@param direction Direction
---@return integer?, integer?
function Grid:neighbor(x, y, direction) end

---The food on the cell.
---@param x number
---@param y number
---@return Food?
function Grid:food_at(x, y) end

---The name of the tile on the cell.
---@param x number
---@param y number
---@return string?
function Grid:get(x, y) end

---Lays a tile from `rules.tiles`, or clears the cell with `nil`. Food moves off a solid one. A snake there is unharmed: only entering is a crash.
---@param x number
---@param y number
---@param name string?
function Grid:set(x, y, name) end

---Every tile of that name, with the steps since it was laid.
---@param name string
---@return { x: integer, y: integer, age: integer }[]
function Grid:find(name) end

---The board as it is now. Cells count from 1, `x` to the right and `y` down.
---@type Grid
grid = nil

---A snake. The global `snake` is the first player's; a function's own `snake` is the one that it is about.
---@class (exact) Snake
---@field name string "player", or its name in `rules.rivals`.
---@field player boolean Whether keys steer it.
---@field x integer The head's column.
---@field y integer The head's row.
---@field direction Direction The way it is heading.
---@field length integer How many cells it has.
---@field growing integer Growth owed: the steps for which its tail will stay put.
---@field cells { x: integer, y: integer }[] Its cells, head first.
---@field eaten integer How many meals it has had, this one included.
---@field alive boolean Whether it lives, or is about to start again.
---@field score integer Its points.
---@field color string? Its colour. `nil` gives back the one in the rules.
---@field data table For your own values about this snake. They last over a save.
local Snake = {}

---The tail stays put for the next `cells` steps. Below 0 it cancels growth owed, then shrinks now.
---@param cells number
function Snake:grow(cells) end

---Kills it, unless `rules.crash` says otherwise.
---@param cause string?
function Snake:kill(cause) end

---Swaps head and tail.
function Snake:reverse() end

---Starts it again when this step ends, with its score: there, or where it has a clear run.
---@param x number?
---@param y number?
---@param direction Direction?
function Snake:respawn(x, y, direction) end

---A snake. The global `snake` is the first player's; a function's own `snake` is the one that it is about.
---@type Snake
snake = nil

---One food. It can still be read after it has left the board.
---@class (exact) Food
---@field name string Its kind's name in `rules.foods`.
---@field rank integer 1 for the kind worth least, 2 for the next, and so on.
---@field points integer What it is worth.
---@field age integer Steps since it appeared.
---@field x integer Its column.
---@field y integer Its row.
---@field on_board boolean False once it has been eaten or has gone.
---@field data table For your own values about this food. They last over a save.
local Food = {}

---Moves it, to a free cell only, and says whether it did.
---@param x number?
---@param y number?
---@return boolean
function Food:move(x, y) end

---Takes it off the board.
function Food:remove() end

---Something that is about to kill a snake.
---@class (exact) Hit
---@field cause string "wall", "self", "snake", a tile's name, or the word given to `snake:kill`.
---@field x integer The column where it happens.
---@field y integer The row where it happens.
---@field other Snake? The snake that it runs into, which may be itself.
---@field head_on boolean Whether both heads are entering the same cell.
local Hit = {}

---Draws on the board. Places and sizes are in cells and may be fractions; a size is 1 and a colour white if left out.
---@class (exact) Pen
local Pen = {}

---Draws a shape, centred there.
---@param shape Shape
---@param x number
---@param y number
---@param color string?
---@param size number?
function Pen:shape(shape, x, y, color, size) end

---Writes a text, centred there.
---@param text string|number
---@param x number
---@param y number
---@param color string?
---@param size number?
function Pen:text(text, x, y, color, size) end

---A pen that draws under the snakes and the food.
---@return Pen
function Pen:behind() end

---A pen whose 0, 0 is that food or that snake's head, and glides with it.
---@param thing Snake|Food
---@return Pen
function Pen:on(thing) end
