### Cards about one value that the game refuses.

## What was given the value. Each of these is the $subject of the sentences below.

subject-code = `{ $code }`
subject-parameter = In `{ $function }`, `{ $name }`
subject-answer = The answer that `{ $rule }` returned
subject-name = A name in `{ $rule }`
subject-score = The score in `[100] = "Good"`
subject-module-name = The name after `require`
subject-random-bound = Each number for `math.random`
subject-goal-title = A goal's title
subject-goal-field = A goal's `{ $name }`

## What is wrong with it. $wanted and $given are phrases such as "a number" and "the text "fast"".

value-wrong-type = { $subject } must be { $wanted }, but it is { $given }.
value-not-whole = { $subject } must be a whole number, but it is { $number }. `math.floor` rounds down.
value-not-a-number = { $subject } is not a number. Dividing 0 by 0 does that.
value-too-low = { $subject } must be at least { $lowest }, but it is { $number }.
value-too-high = { $subject } is { $number }, but the limit is { $highest }.
# This takes the place of a $number that is infinite.
value-endless = endless
value-bad-move = { $subject } must be a text of `U`, `D`, `L`, `R` and the dot `.`, but it has `{ $letter }`.
value-too-long = { $subject } is too long: the limit is { $limit } characters.
value-too-many-choices = { $subject } is too long: the limit is { $limit } choices.
value-empty-map = { $subject } has no rows. Draw them with dots `.` and hash signs `#`.
value-huge-map = { $subject } is { $width } by { $height } cells, but the limit is { $limit } each way.
# $given is the text that the rules wrote.
value-cannot-be = { $subject } cannot be "{ $given }".
value-not-a-color = { $subject } is "{ $given }", which is not a colour.
value-unknown-pixel = { $subject } has a `{ $letter }` in row { $row }, which is not a colour. Use a dot `.` for nothing, or { $colors }.
# One of the $colors above. $color is its English name.
value-pixel-color = { $letter } { $color }
value-too-many-pixels = { $subject } is too big: the limit for pixel art is { $limit } pixels each way.
value-too-many-notes = { $subject } has too many notes: the limit is { $limit }.
value-body-empty = { $subject } needs at least one cell, for the head.
value-body-off-board = { $subject } is no place for a snake: cell { $position } is off the board.
value-body-gap = { $subject } is no place for a snake: cell { $position } is not next to the one before it.
value-body-twice = { $subject } is no place for a snake: cell { $position } is in the list twice.
value-body-blocked = { $subject } is no place for a snake: cell { $position } has a solid tile or another snake on it.

## What to do about it. Each follows one of the sentences above.

value-leave-out-quotes = Leave out the quotes.
value-write-rgb = For red, green and blue, write `"rgb(255, 0, 0)"`.
value-must-be = It must be { $wanted }.
value-can-be = It can be { $choices }.
value-image-for-shape = For a picture, write `image` in place of `shape`.
value-escape-key = That key always leads out of a game, so pick another.
value-mouse-as-key = The mouse is not a key. For a click or a tap, write `function rules.on_click(x, y)`.
value-unknown-key = It must be a key in quotes, such as "F" or "Space". The name goes before the equals sign `=`.
value-notes-or-sound = It can be notes such as "C4 E4 G4", or { $sounds }.
value-sound-file = Sound files do not play here.

## What the value should be. Each is the $wanted of a sentence.

wanted-cell = two numbers, as in `return x, y`
wanted-cells = a list of cells, such as `{"{"} {"{"} x = 2, y = 1 {"}"}, {"{"} x = 1, y = 1 {"}"} {"}"}`
wanted-choices = a list of texts, such as `{"{"} "Yes", "No" {"}"}`
wanted-function = a function, written as `function() … end`
wanted-thing-on-board = a snake, a food or a creature
wanted-text = text in quotes
wanted-symbol = one character in quotes
wanted-map = rows of text between double square brackets, `[[` and `]]`
wanted-color = a colour in quotes, such as "tomato" or "#8e44ad"
wanted-stripes = a list of colours
wanted-image = one emoji or its name, such as "pizza", a picture such as "me.png", or pixel art between double square brackets, `[[` and `]]`
wanted-notes = notes in quotes, such as "C4 E4 G4 -"
wanted-key = a key in quotes, such as "F" or "Space"
wanted-table = a table such as `{ $example }`
wanted-by-score = a table such as `{"{"} [100] = "Good" {"}"}`
# $words is a list such as "up", "down" or "left".
wanted-word = { $words }
wanted-hook = a `function({ $parameters })`
wanted-either = { $first }, or { $second }

## What the value is. Each is the $given of a sentence.

given-flag = `{ $flag }`
given-number = the number { $number }
given-text = the text "{ $text }"
