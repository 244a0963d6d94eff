## The Help panel

help-search = Search the help
help-recipes = Recipes
# The button that puts a recipe into the code, and what takes its place afterwards.
help-add-recipe = Add
help-recipe-added = Added
help-reference = Reference. Click a name to see an example.
help-nothing-found = The reference has nothing with those words.
help-add-example = Add this example

## Facts that follow a name's doc

# $values is one of the help-value messages, or Lua.
help-takes = Takes { $values }.
help-default = It starts as `{ $value }`.
help-can-be-set = You can change it with `=`.
# $parameters is a list of a method's parameters.
help-optional = You can leave out { $parameters }.

## What a rule can be set to

help-value-text = text
help-value-symbol = one character
help-value-color = a colour
help-value-colors = a list of colours
help-value-image = an image
# Musical notes.
help-value-music = notes
# A key of the keyboard.
help-value-key = a key
help-value-keys = a table of names and keys
help-value-whole = a whole number
help-value-whole-from = a whole number from { $lowest }
help-value-number-from = a number from { $lowest }
help-value-table = a table
help-value-named = a table of names
# Each side may itself be a list with "or" in it.
help-value-either = { $first }; or { $second }

## Completion and tooltips

doc-rules = The rules of the game. Type a dot to see what you can set.
doc-require = Adds a mod, a mode or another file of yours to the game.
# Said of the food `apple` and the tile `wall`.
doc-default-entry = Every game starts with this one.

## The types that `moonsnake new` writes for another editor

doc-rules-in-types = The rules of the game. Each assignment is checked as it happens.
doc-only-in-goals = Only in `goals.lua`.

## The picture picker

image-picker-search = Search the emoji
image-picker-draw = Draw my own
image-picker-nothing-found = No emoji has that name.
# What a screen reader calls the grid of emoji.
image-picker-emoji = Emoji
