### Gold cards: guesses from the text of rules that play all the same.

## Variables.

warning-unread-global = Nothing reads `{ $name }`. Names must match exactly, capitals too.
warning-set-for-return = This does not give the game your answer. Write `return` in place of `{ $name } =`.
warning-uncalled-global = Nothing calls `{ $name }`. For the game to call it, write `function rules.{ $rule }`.
warning-does-nothing = `{ $name }` on its own does nothing to the game.
warning-uncalled-local = Nothing calls `{ $name }`. Write `function rules.{ $name }`, with no `local`.
warning-unread-local = Nothing uses `{ $name }`. Write `rules.{ $name }`, with no `local`.
warning-hidden-rules = This hides the real `rules`, so the game never sees what you put in it. Delete it, and set each rule, as in `rules.speed = 12`.
warning-replaced-rules = `rules` is already there, and must not be replaced. Set each rule, as in `rules.speed = 12`.
warning-replaced-global = `{ $name }` is already there, and this replaces it. Give your own variable another name.

## What a rule's function takes and returns.

warning-wrong-parameter = `{ $rule }` is not given `{ $name }` in that place. Write its brackets as `{ $rule }({ $parameters })`.
# One of the next four may follow this.
warning-unused-answer = The game does not use what `{ $rule }` returns.
warning-how-to-turn = To turn a snake, return it from `rules.steer`.
warning-how-to-save = To save a snake, return "pass" or "stop" from `rules.crash`.
warning-how-to-score = To give points, add them to `snake.score`.
warning-how-to-say = To show words, use `game:say(…)`.
warning-misspelt-answer = `{ $rule }` cannot return { $value }.
warning-no-answer = The game asks `{ $rule }` a question, but this function gives no answer. Write `return` and your answer before its `end`.

## The way that rules are set.

warning-colon-after-rules = Write a dot here, not a colon: `rules.{ $name }`.
warning-misspelt-word = `{ $path }` cannot be { $value }.
warning-comma-in-number = Lua stops reading this number at the comma. Write a decimal with a dot, as in `{ $whole }.{ $rest }`, and a big number with no comma.
warning-spare-value = `{ $path }` takes one value, so what follows the comma does nothing.
# One of the next three follows this.
warning-start-only = `{ $path }` only says how the snake starts.
warning-grow-now = To make it longer now, use `snake:grow(cells)`.
warning-turn-now = To turn it now, return a direction from `rules.steer`.
warning-move-now = To move it now, use `snake:respawn(x, y)`.
warning-list-of-messages = These messages would show at 1 point, 2 points, and so on. Give each its score, as in `{"{"} [100] = "Good" {"}"}`.
warning-repeated-key = This table has `{ $key }` twice, and only the last one counts. Change one, or delete it.
warning-returned-table = The game does not use what a rules file returns. Set each rule instead, as in `rules.speed = 12`.
warning-start-off-board = { $axis ->
    [x] `{ $rule }` is { $start }, but the board is only { $size } cells wide.
   *[y] `{ $rule }` is { $start }, but the board is only { $size } cells high.
  }
warning-too-many-creatures = The creatures' counts add up to { $wanted }, but a board holds only { $limit }.

## Changes to a copy. One of the first two sentences is followed by advice.

warning-changed-copy = `{ $owner }.{ $name }` is only a copy, so changing it does nothing.
warning-colored-cell = A cell is only a copy, so its `color` does nothing.
warning-how-to-paint = Give stripes, as in `rules.snake.color = {"{"} "red", "gold" {"}"}`, or return each cell's colour from `function rules.paint(snake, position)`.
warning-how-to-change-cells = Use `snake:grow(cells)`, or give the snake a whole new list: `snake.cells = body`.
warning-how-to-change-foods = Use `game:add_food(name, x, y)` or `food:remove()`.
warning-how-to-change-snakes = Use `rules.rivals` or `snake:kill(cause)`.

## Tests that come out the same every time.

warning-half-a-test = This test is always true. Write both halves in full: `{ $in_full }`.
warning-not-in-front = This `not` only applies to `{ $left }`, and not to the whole test. Write `{ $test }`.
warning-number-as-text = `{ $path }` is a number, so it is never the text "{ $text }". Leave out the quotes.
warning-thing-as-text = `{ $path }` is never a text. Ask what it is: `{ $path }.is == "{ $text }"`.
warning-never-this-text = `{ $path }` is never "{ $text }".
warning-whole-thing = { $kind ->
    [snake] `{ $path }` is the whole snake. Compare its name: `{ $path }.name == "{ $text }"`.
    [food] `{ $path }` is the whole food. Compare its name: `{ $path }.name == "{ $text }"`.
    [creature] `{ $path }` is the whole creature. Compare its name: `{ $path }.name == "{ $text }"`.
   *[thing] `{ $path }` is the whole thing. Compare its name: `{ $path }.name == "{ $text }"`.
  }

## Things that are declared, and that nothing brings to life.

warning-unsteered-rival = Nothing steers `{ $name }`, so it will go straight on. Give it `bot = "careful"`, or `player = true` for a second person.
warning-absent-creature = Nothing puts a `{ $name }` on the board. Give it `count = 1`, paint it on a map, or call `game:add_creature("{ $name }")` inside a function.
warning-unheard-key = Nothing listens for `{ $name }`. Write `function rules.on_key(snake, key)`, and say in it what the key does.
warning-name-the-key = Name the key first, as in `rules.keys.fire = "Space"`, and then ask for "fire".

## Required files.

warning-replaced-entry = { $table ->
    [foods] This replaces all the foods, so the `{ $name }` from { $file } is gone. Move its `require` below this.
    [creatures] This replaces all the creatures, so the `{ $name }` from { $file } is gone. Move its `require` below this.
   *[tiles] This replaces all the tiles, so the `{ $name }` from { $file } is gone. Move its `require` below this.
  }
warning-hidden-built-in = `{ $built_in }` needs the built-in "{ $name }", but gets your `{ $file }`, which has the same name. Give your file another name.
warning-missed-file = This uses the built-in "{ $name }", and may have missed a file of yours.
