### Cards about what the game refuses in `rules`, in `game` and the other things that a script uses, and in `game.kept`.

## Setting a rule.

refused-list-of-names = `{ $rule }` goes by names, and is not a list. Write `{ $entry } = { $example }`.
refused-value-without-name = Each value in `{ $rule }` needs a name: it must be { $wanted }.
refused-too-many-entries = `{ $rule }` has too many entries: the limit is { $limit }.
refused-hook-in-play = `{ $rule }` cannot be given a function during the game. Move this outside the function around it, or look for a missing `end` above.
refused-table-called = `{ $rule }` is a table, not a function. Set it with an equals sign `=`, or go through it with `pairs({ $rule })`.
refused-rival-name = "{ $name }" is the first snake's name. Give this rival another.
refused-too-many-players = Only three rivals can be a `player`: the keyboard has room for four people.
refused-too-many-keys = `{ $rule }` has too many keys: the limit is { $limit }.
refused-too-many-snakes = There are too many snakes: the limit is { $limit }.
refused-symbol-taken = `{ $rule }` cannot be "{ $symbol }", which stands for `{ $owner }`. Pick another letter.
refused-symbol-of-empty-cell = `{ $rule }` cannot be "{ $symbol }", which stands for an empty cell. Pick another letter.
refused-too-many-on-map = { $kind ->
    [food] The map has too many foods: the limit is { $limit }.
   *[creature] The map has too many creatures: the limit is { $limit }.
  }
refused-map-symbol = Row { $row } of the map has a `{ $symbol }`, but no tile, food or creature has that symbol. Add one, as in `rules.tiles.rock = {"{"} symbol = "{ $symbol }" {"}"}`.

## A name that is not a rule or a setting. The first sentence is followed by advice.

# $noun is from nouns.ftl.
unknown-setting = `{ $name }` is not { $noun }.
unknown-setting-events = The events are { $events }.
unknown-setting-lives = There is a mod for that: write `require "lives"`, and then `lives = 5` for five.
unknown-setting-mod = There is a mod for that: write `require "{ $name }"`.
unknown-setting-own-value = To keep a value of your own, leave out `rules.` and write `{ $name } = …`.

## Using `game`, `grid`, a snake, a food, a creature or the pen. $owner is one of those.

member-needs-colon = Call this with a colon, not a dot: `{ $call }`.
member-too-many-values = There are too many values here for `{ $call }`.
member-join-or-ask = Join pieces of text with two dots (`..`). To run a function afterwards, use `game:ask` with one choice.
member-join-text = Join pieces of text with two dots (`..`), not with commas.
member-call-in-the-middle = A call in the middle of the brackets gives only its first value. Write `local x, y = …` first.
member-has-left = This snake is no longer in `rules.rivals`. Ask `snake.alive` before using it.
# $key is a phrase such as "the number 1".
member-indexed = `{ $owner }` is not a list, so it has nothing under { $key }.
member-counted = `{ $owner }` is not a list, so the hash sign `#` cannot count it.
member-use-cells = Use `snake.cells` for its cells, or `snake.length`.
member-use-grid-methods = Use `grid:is_free(x, y)` or `grid:get(x, y)`.
member-used-while-loading = `{ $owner }` can only be used while the game runs, and this line runs before it starts.
member-use-function = Put it inside a function such as `rules.on_step` or `rules.on_start`.
member-use-rule-or-function = Write `rules.{ $owner }.{ $member }`, or put it inside a function such as `rules.on_step` or `rules.on_start`.
member-unknown = `{ $owner }` has no `{ $name }`.
member-keep-in-data = Keep your own values in `{ $owner }.data.{ $name }`.
member-keep-in-variable = Keep your own value in a variable: `{ $name } = …`.
member-list = It has { $members }.

## Something that cannot be set. The first sentence is followed by advice.

read-only-member = `{ $owner }.{ $name }` cannot be set.
read-only-length = Use `snake:grow(cells)`.
read-only-alive = Use `snake:kill(cause)` or `snake:respawn()`.
read-only-direction = Return a direction from `rules.steer` instead.
read-only-head = Return a cell from `rules.next_cell`, or use `snake:respawn(x, y)`.
read-only-size = Set `rules.grid.{ $name }`.
read-only-data = Set what is inside it, as in `{ $owner }.data.count = 1`.
read-only-method = Call it: `{ $call }`.
read-only-other = It can only be read.

## A name that a function does not know, and advice to follow each.

unknown-style = The style in `draw:text` has no `{ $name }`.
unknown-names-allowed = It can have { $names }.
unknown-key = No key has the name "{ $name }".
unknown-key-name-it = Name it first, as in `rules.keys.boost = "Shift"`, and then ask for "boost".
unknown-kind = { $kind ->
    [food] There is no food called "{ $name }".
    [tile] There is no tile called "{ $name }".
   *[creature] There is no creature called "{ $name }".
  }
unknown-kind-add-it = Add it to `{ $table }` first.
unknown-kind-list = `{ $table }` has { $names }.

## The script as a whole.

script-too-tangled = These rules make a long chain of tables that are each other's keys, which a save cannot carry over. Restart to play the new rules.
script-hooks-too-deep = These functions set each other off without end: the limit is { $limit } deep. Does `on_die` kill a snake again, or `on_food` or `place_food` add a food?
script-require-in-play = `require` can only load a file before the game starts. Move it to the top of the file.
script-random-too-many = `math.random` takes two numbers at the most: the lowest and the highest.
script-random-empty = `math.random` has nothing to pick from { $lowest } up to { $highest }. The lowest comes first.

## `game.kept`. $path leads to a value inside it, and $given is a phrase such as "a function".

unkeepable-value = `game.kept{ $path }` is { $given }, which cannot be kept between games. Keep numbers, texts, `true` and `false`, and tables of those.
unkeepable-key = `game.kept{ $path }` has { $given } as a key. Its keys must be names or whole numbers.
unkeepable-size = `game.kept` holds too much: the limit is { $limit } KB.
unkeepable-depth = `game.kept` has too many tables inside each other: the limit is { $limit }. Does one of them hold itself?

## Limits.

too-many-files = There are too many files: the limit is { $limit }.
too-many-functions = The rules have too many functions: the limit is { $limit }.
too-many-foods = There are too many foods on the board: the limit is { $limit }.
too-many-creatures = There are too many creatures on the board: the limit is { $limit }.
too-many-labels = `game:show` has too many different labels: the limit is { $limit }.
too-many-prompts = Too many of `game:ask` and `game:tell` are waiting: the limit is { $limit }.
too-many-timers = Too many of `game:after` are waiting: the limit is { $limit }.
too-many-drawn-things = Too much is drawn in one step: the limit is { $limit } things.
too-many-drawn-characters = Too much text is drawn in one step: the limit is { $limit } characters.
