### Cards about a file that Lua cannot read. $previous, $current, $bracket and $quote are code between backticks, with its name if it is a mark: "`speed`" or "the comma `,`".

syntax-no-parameters = A function needs brackets after its name, as in `function rules.on_step()`.
syntax-loop-heading = Write a loop as `for i = 1, 10 do` or `for i, item in ipairs(list) do`.
syntax-no-name = A name is missing after { $previous }.
syntax-backslash = Inside quotes, write a backslash twice: `\\`.
syntax-open-comment = A `--[[` comment is never closed. Add two closing square brackets `]]`.
syntax-too-big = This has too many locals, or too many brackets or blocks inside each other, for Lua. The limit is about 200.
syntax-break = `break` only works inside a loop. `return` leaves a function.
syntax-no-label = This `goto` has nowhere to go. Mark the place with its name between double colons, in the same function.
syntax-constant-set = This variable was made with `<const>` or `<close>`, so it cannot be given another value.
syntax-three-dots = Three dots `...` only work in a function that has them in its brackets. To join text, write two dots `..`.
# $reason is in Lua's own words, which are English.
syntax-other = Lua cannot read this: { $reason }.

## Texts.

syntax-open-long-text = These two opening square brackets `[[` are never closed. Add two closing square brackets `]]`.
syntax-apostrophe = Text with an apostrophe in it needs double quotes: `"It's good"`.
syntax-open-text = This text has no closing quote. End it with { $quote }.

## Blocks.

syntax-else-without-if = This `{ $word }` has no open `if`. Is there an `end` too many, or one too few, above it?
syntax-split-elseif = Write `elseif` as one word. In two, it needs an `end` of its own.
syntax-open-block = The block that starts here is never closed. Add `{ $closer }` after its last line.
syntax-no-function = Start this line with `function`.
syntax-spare-end = This `end` has nothing to close. Delete it, or look for a missing `if` or `function` above.
syntax-stray-token = There is nothing for { $current } to belong to. Is there an `end` too many above it?
# $opener is `then` or `do`.
syntax-no-opener = `{ $opener }` is missing after { $previous }.
syntax-no-operator = Something is missing between { $previous } and { $current }, such as a star `*` to multiply or a plus sign `+` to add.
syntax-after-return = Nothing can come after `return` in its block. Move this line above it, or close the block with `end`.

## Brackets and commas.

syntax-round-list = A list goes between curly brackets, `{"{"}` and `{"}"}`, not round brackets.
syntax-no-comma-or-dots = Something is missing after { $previous }. Add a comma `,`, or two dots `..` to join text.
syntax-no-comma = A comma is missing after { $previous }.
syntax-open-bracket = A bracket that opens here is never closed. Add { $bracket }.
syntax-spare-comma = There is a comma too many before { $current }.
syntax-table-stops-short = A table or a list stops short here. Close it with a closing curly bracket `{"}"}`, or delete the comma.
syntax-comma-ends-line = Delete the comma at the end of this line. Commas go only inside brackets.
syntax-spare-bracket = There is nothing for { $current } to close. Delete it. A block is closed with `end`.

## Numbers.

syntax-number-before-dots = `{ $text }` is not a number. Put a space before the two dots.
syntax-bad-number = `{ $text }` is not a number. Write the digits alone, or put it in quotes if it is text. A name cannot start with a digit.

## Lines that stop short, or that have something unexpected in them.

syntax-bare-text = Text goes in quotes, `"like this"`, and a name has no spaces in it.
syntax-unfinished-line = This line is not finished. Give { $previous } a value with an equals sign `=`, or call it with round brackets `()`. A comment starts with two dashes `--`.
syntax-else-with-test = `else` takes no test. Write `elseif`.
syntax-bare-module = The name goes in quotes: `require "{ $name }"`.
syntax-space-in-name = A name has no spaces or dashes in it. Join its words with an underscore `_`.
syntax-sum-not-kept = This sum is not kept anywhere. Write `{ $name } = { $name } { $sign } …`.
syntax-no-equals = An equals sign `=` is missing here. Write `{ $name } =`, and then the value.
syntax-expected-equals = Lua expected an equals sign `=` or an opening round bracket `(` after { $previous }, but found { $current }. Text goes in quotes, and a comment starts with two dashes `--`.
syntax-half-a-test = Say again what you are comparing, before { $current }. Each half is a whole test, as in `x > 1 and x < 9`.
syntax-line-lacks-value = This line is not finished: a value is missing after { $previous }.
syntax-no-value = A value is missing after { $previous }.
syntax-file-stops-short = The file stops in the middle of something. Finish this line.
syntax-unexpected = Lua did not expect { $current } here. Is something missing before it, such as an equals sign `=` or a comma `,`?
