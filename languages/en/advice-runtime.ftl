### Cards about an error that Lua raises while the rules run, and about rules that run for too long.

## Each of these two follows another card's sentences.

runtime-old-code = This function was made in play and keeps its old code. Restart to use the new.
runtime-hidden-by-pcall = A `pcall` has hidden this, so something may not work.

## Kinds of value. They stand in other sentences as $kind, $left, $right, $wanted and $given.

kind-nil = `nil` (nothing)
kind-flag = `true` or `false`
kind-number = a number
kind-text = text
kind-function = a function
kind-table = a table

## A value of the wrong kind. $subject is its name between backticks, or one of the next two.

wrong-kind-item = The item that `[…]` picks
wrong-kind-unnamed = A value here
wrong-kind-named = `{ $name }`
wrong-kind-sum = { $subject } is { $kind }, so it cannot be used in a sum.
wrong-kind-join = { $subject } is { $kind }, so it cannot be joined to text.
wrong-kind-index = { $subject } is { $kind }, so there is nothing inside it.
wrong-kind-call = { $subject } is { $kind }, so it cannot be called like a function.
wrong-kind-count = { $subject } is { $kind }, so the hash sign `#` cannot count it.

## What to do about such a value.

wrong-kind-set-it = To set it, write an equals sign `=` after it.
wrong-kind-call-it = To call it, write `{ $name }(…)`.
wrong-kind-tostring = Put `tostring(…)` round it, or pick a part of it.
wrong-kind-walls = Set the sides together, as in `rules.walls = {"{"} north = "wrap" {"}"}`.
wrong-kind-loop-position = The first name in a loop is the position: write `for _, { $name } in`.
nil-outside-list = A list starts at 1, and ends at `#list`.
nil-until-start = It gets its value in `rules.on_start`, which a save does not run. Restart the game.
nil-parameter = This function is not given one. Check the names in its brackets, or how it is called.
nil-local = Give it a value first, as in `local { $name } = …`.
nil-length = Lua counts a list with a hash sign `#`.
nil-entry = Make it first, with `{ $name } = {"{"} … {"}"}`.
nil-data = Give it a value first: `{ $name } = …`.
nil-function = Write `function { $name }` above the line that calls it.
nil-global = Give it a value at the top of the file first, as in `{ $name } = { $value }`.

## Lua's other errors.

runtime-endless-calls = A function calls itself, or functions call each other, without end. Add an `if` that makes it stop.
runtime-added-text = The plus sign `+` only adds numbers. Join text with two dots, as in `"Score " .. snake.score`.
runtime-text-in-sum = Text cannot be used in a sum. Leave out the quotes, or join it with two dots (`..`).
runtime-divided-by-zero = This divides by 0.
runtime-not-whole = This needs a whole number. `math.floor` rounds down.
runtime-no-iterator = To go through a table, write `for key, value in pairs(…) do`. Check that the table is there.
runtime-table-as-bound = A `for` loop counts with numbers, but here it has a table. Put a hash sign `#` before a list to get its length.
runtime-bad-bound = A `for` loop counts with numbers, but here it has { $kind }.
runtime-nil-key = The key between the square brackets `[` and `]` is `nil` (nothing).
runtime-zero-step = This `for` loop counts in steps of 0, so it would never end. Change its third number.
runtime-assertion-failed = The test in this `assert` is not true, so the rules stopped.
runtime-bad-pattern = Lua cannot read this pattern. To look for a bracket or a percent sign itself, put a percent sign `%` before it.
runtime-bad-format = `string.format` cannot read what follows a percent sign `%`. Write `%d` for a whole number, `%s` for text, or `%%` for the sign itself.
runtime-bad-insert = `table.insert` takes a list and an item, as in `table.insert(list, item)`. A position may go between them.
runtime-bad-item-to-join = `table.concat` only joins texts and numbers, but this list has something else in it.
# $reason is what the rules gave to `error`, or else Lua's own words, which are English.
runtime-other = The rules stopped with an error: { $reason }

## A comparison that cannot be made. The first sentence may be followed by one of the others.

compared-kinds = The less-than sign `<` and the greater-than sign `>` need two numbers, but this compares { $left } with { $right }.
compared-in-a-chain = Write `1 < x and x < 9`, not `1 < x < 9`, and put brackets after `not`.
compared-quoted-number = Leave out the quotes round the number.
compared-nil = Give it a value first, at the top of the file.

## A value that one of Lua's own functions refuses. $subject is one of the first two.

argument-of = Value { $position } for `{ $function }`
argument-of-this-function = Value { $position } for this function
argument-missing = { $subject } is missing.
argument-out-of-range = { $subject } is too big or too small.
argument-unsuitable = { $subject } is the wrong kind of value.
# $reason is in Lua's own words, which are English.
argument-other = { $subject } does not work: { $reason }.

## Rules that were stopped. An instruction is the smallest piece of Lua's work.

runaway-pattern = This pattern takes too long to match, so it was stopped. Use fewer stars `*`, plus signs `+` and minus signs `-` in it.
runaway-memory = The rules use too much memory: the limit is { $limit } MB. Does a table or a text grow for ever?
runaway-printing = This prints too much: the limit is { $limit } KB a step. Is it in a loop that never ends?
runaway-testing-loop = This loop never ends, or takes too long, so it was stopped. Something inside it must change what it tests.
runaway-counting-loop = This loop takes too long, so it was stopped: the limit is { $millions } million instructions a step. Make it go round fewer times.
runaway-no-loop = This never ends, or takes too long, so it was stopped. Look for a function that calls itself, a `goto`, or a huge number.
runaway-placing-food = Finding room for the food takes too long: the limit is { $millions } million instructions a step. Use less food or a smaller board.
runaway-placing-snakes = Finding room for the snakes takes too long: the limit is { $millions } million instructions a step. Use fewer snakes or a smaller board.
runaway-steering-bots = Steering the bots takes too long: the limit is { $millions } million instructions a step. Use fewer bots or a smaller board.
runaway-moving-creatures = Moving the creatures takes too long: the limit is { $millions } million instructions a step. Use fewer creatures or a smaller board.
runaway-judging-crashes = Judging the crashes takes too long: the limit is { $millions } million instructions a step. Use fewer snakes or a smaller board.

## This is one item in the list of what a save has changed.

runtime-change-old-code = a function that play made keeps its old code (until the next game)
