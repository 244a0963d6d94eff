### Cards about a name that means nothing: a variable, a file, or something that people expect to be there.

advice-did-you-mean-text = Did you mean "{ $meant }"?
advice-did-you-mean = Did you mean `{ $meant }`?

## A variable that nothing gives a value. The first sentence is followed by one of the others.

unset-no-value = Nothing gives `{ $name }` a value.
unset-local-elsewhere = The `local { $name }` on line { $line } only exists below it, inside its own block. Move it to the top of the file.
unset-only-a-parameter = It only exists inside a function that is given it, such as `{ $function }`.
unset-function = Write the function first: `function { $name }() … end`.
unset-table = If it is a table, make it at the top of the file: `{ $name } = {"{"}{"}"}`.
unset-text-or-variable = If it is text, it needs quotes: `"{ $name }"`. If it is a variable, start it at the top of the file: `{ $name } = 0`.

## Other things to say about such a name.

unset-not-here = There is no `{ $name }` here.
unset-word-needs-quotes = A word needs quotes: `{ $word }`.
unset-divisor = To divide by `{ $name }`, give it a value first.
unset-random-seed = Delete this line: `math.random` is already different in every game, and rules have no `os`.
unset-format-string = Lua joins text with two dots, as in `"Score " .. snake.score`.

## How to get what someone wants who wrote a name such as `timer` or `pause`.

how-to-timer = For a game of 30 seconds, write `require "timer"` and then `time_limit = 30`. For your own timer, put `if game.time >= 30 then game:finish() end` inside `rules.on_step`.
how-to-enemy = For an enemy, write `rules.creatures.ghost = {"{"} move = "chase", pace = 0.5, deadly = true, count = 1 {"}"}`.
how-to-sound = For a sound, put `game:play("pop")` inside a function such as `rules.on_eat`.
how-to-shoot = To shoot, write `require "blaster"`, or make your own with `rules.keys` and `rules.on_key`.
how-to-rainbow = For a rainbow, write `require "rainbow"`, or give stripes: `rules.snake.color = {"{"} "red", "gold", "lime" {"}"}`.
how-to-pause = To stop the game until the player is ready, write `game:tell("Ready?")`. For a menu, use `game:ask`.
how-to-mouse = The cell under the mouse is `game.pointer`, with its `x` and `y`, or `nil` if there is none. For a click, write `function rules.on_click(x, y)`.
how-to-choose = To let the player choose, write `game:ask("Which?", {"{"} "This", "That" {"}"}, function(choice) … end)`.

## Why `require` found nothing.

require-has-ending = Leave out `.lua`: write `require "{ $stem }"`.
require-outside-folder = `require` only loads files in the rules file's own folder, and "{ $name }" leads out of it.
require-itself = This file is `{ $name }.lua`, and a file cannot require itself. Delete this line.
require-not-found = `{ $name }.lua` was not found.
require-misspelt = There is no file or built-in called "{ $name }".
require-unknown = There is no `{ $name }.lua` in this folder or the two levels below it, and no built-in of that name.
require-search-cut-short = This folder holds too much to search: the limit is { $folders } folders or { $names } names. Name the file's folder, as in `require "mods.{ $name }"`, or give the game a folder of its own.
