### Cards about ways of writing that belong to other programming languages, or to other keyboards.

foreign-slash-comment = A comment in Lua starts with two dashes `--`, not two slashes `//`.
foreign-plain-end = Lua closes every block with a plain `end`.
foreign-one-equals = To set a value, write one equals sign `=`. The double equals sign `==` only compares two values.
foreign-rgb-color = A colour goes in quotes, as in `"rgb(255, 0, 0)"`.
foreign-hash-color = A colour goes in quotes: `{ $color }`.

## Each follows "There is no `len` here."

instead-spelling = Lua writes it `{ $code }`.
instead-use = Use `{ $code }`.
instead-of-null = Lua's word for nothing is `nil`.
instead-of-len = Lua counts a list with a hash sign `#`, as in `#game.foods`.
instead-of-range = Lua counts with `for i = 1, 10 do`.
instead-of-random = Use `math.random(lowest, highest)`.
instead-of-console = Use `print(…)` or `game:say(…)`.
instead-of-this = Name the thing itself, such as `snake`.
instead-of-wait = To do something later, write `game:after(10, function() … end)`. It counts steps, and the game goes on meanwhile.
instead-of-love = It belongs to LÖVE games. Use `rules.on_step` and `rules.on_draw`.
instead-of-os = Rules cannot reach the computer or its clock. `game.time` counts the seconds of play.
instead-of-io = Rules cannot read or write files. `print` shows a value.
instead-of-dofile = Rules load other files only with `require`.
instead-of-debug = It is left out, so that any rules file is safe to run.

## Comments.

foreign-long-comment = A long comment in Lua starts with two dashes and two square brackets `--[[`, and ends with two closing square brackets `]]`.
foreign-hash-comment = A comment in Lua starts with two dashes `--`, not a hash sign `#`.
foreign-one-dash = A comment starts with two dashes: `--`.

## Operators.

# Each argument is a word such as `and`, or a mark with its name.
foreign-operator = Lua writes { $ours } for { $theirs }.
foreign-arrow = Lua has no arrow `=>`. Write the greater-or-equal sign `>=` to compare, or `function(…) … end` for a function.
foreign-plus-plus = Lua has no double plus sign `++`. Write `{ $target } = { $target } + 1`.
# $name is the name of the $sign, such as "plus sign".
foreign-sum-and-set = Lua has no `{ $sign }=` ({ $name } and equals sign). Write `{ $target } = { $target } { $sign } { $operand }`.
foreign-name-before-comment = `{ $name }` stands alone before this comment. Delete it.
foreign-minus-minus = In Lua two dashes `--` start a comment. Write `{ $name } = { $name } - 1`.

## Words.

foreign-def = A function in Lua is written `function name(…)`, and closed with `end`.
foreign-let = Lua has no `{ $word }`. Write `local`, or just the name.
foreign-global = Lua needs no `global` line. Delete it.
foreign-import = Lua loads another file with `require "name"`. `math` and `math.random` are always there.
foreign-continue = Lua has no `continue`. Put the rest of the loop inside an `if`.
foreign-pass = Lua needs no `pass`. Delete it.
foreign-is = Lua compares with the double equals sign `==` and the not-equal sign `~=`.
foreign-misspelt-keyword = `{ $word }` is not a Lua word. Did you mean `{ $guess }`?

## Lua's own marks, used as other languages use them.

foreign-square-list = A list in Lua goes between curly brackets, `{"{"}` and `{"}"}`.
foreign-percent = Write the number without the percent sign `%`.
foreign-keyword-as-name = `{ $word }` is a word of Lua's own, so it cannot be used as a name.
foreign-equals-in-test = To compare, write two equals signs `==`. One equals sign `=` sets a value.
foreign-round-table = A table goes between curly brackets, `{"{"}` and `{"}"}`, not round brackets.
foreign-bare-key = In a table, write this as `{ $key } = …`.
# $mark is a colon or a curly bracket, with its name.
foreign-block-opener = Lua starts this block with `{ $opener }`, not { $mark }, and closes it with `end`.
foreign-block-needs-no-opener = Lua starts this block with a new line, not { $mark }, and closes it with `end`.
foreign-call-without-brackets = A call needs brackets: `{ $owner }:{ $name }()`.
foreign-colon-in-table = In a Lua table, write an equals sign `=` for the colon `:`, as in `{ $key } = …`.
foreign-colon-to-set = Lua sets a value with an equals sign `=`, not a colon `:`.
foreign-colon-for-dot = A colon is only for calling. Write a dot: `{ $owner }.{ $name }`.

## Characters from other keyboards, slides and word processors.

# A language whose keyboards type such quotes should say how to get the plain ones.
character-curly-quote = Lua does not take the curly quote { $character }. Type plain quotes: `"like this"`.
# $name and $plain_name are names of marks, such as "Chinese comma" and "comma".
character-chinese-mark = `{ $character }` is a { $name }, which Lua does not know. Switch your input method to English, and type the plain { $plain_name } `{ $plain }`.
character-full-width = `{ $character }` is a full-width character, which Lua does not know. Switch your input method to English, and type the plain `{ $plain }`.
# Each argument is a mark between backticks, with its name if it has one.
character-has-plain-form = Lua does not know { $character }. Type { $plain }.
character-exclamation-mark = Lua writes `not` for the exclamation mark `!`.
character-question-mark = Lua has no question mark `?`. Use `if … then … else … end`.
character-long-dash = `{ $character }` is a long dash. Type one plain dash `-` for minus, or two dashes `--` to start a comment.
character-full-width-space = This line has a full-width space, which Lua does not know. Switch your input method to English, and type the space again.
character-invisible = This line has an invisible character or a special space ({ $code }), as pasted text often does. Type the line again.
# $character is the character between backticks, with its name if it has one.
character-useless = Lua has no use for { $character } here. Delete it, or put it in quotes.

## A name with a letter that Lua does not take. The first sentence is followed by one of the others.

character-in-name = `{ $word }` has `{ $letter }` in it, but a name can only use a to z, digits and the underscore `_`.
character-in-key = In place of the dot, write `["{ $word }"]`.
character-in-variable = Spell it with those.
character-in-bare-text = If it is text, it needs quotes: `"{ $word }"`.
