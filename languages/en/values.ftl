## Changing a value in the code without typing it

# The names of the small buttons in front of a value. $value is Lua, such as "red".
value-choose = Choose for { $value }
value-paint-line = Paint line { $line }
# For a screen reader.
value-keys = The arrows change it, Enter saves, and Escape cancels.

## A number

value-number = Number
value-number-tip = Drag it left or right.
value-number-tip-with-keys = Drag it left or right. With the cursor on it, F2 does the same.
# These three are on the ruler that shows while a number changes.
value-number-was = was { $number }
value-escape-cancels = Esc cancels
value-enter-saves = Enter saves

## A word from a list

value-words = Values to choose from
# Spoken. $meaning may be empty.
value-word-spoken = { $word }. { $meaning }

## A colour

value-colors = Colours
value-color-keys = The arrows change the colour, Tab goes to the next part, Enter saves, and Escape cancels.
# $name is the word that goes into the Lua. Another language says what it means too.
value-color-name = { $name }
value-color-square = Strength and lightness
value-color-square-value = Strength { $strength }%, lightness { $lightness }%
value-color-hue = Hue
# $near is the name of the nearest plain colour.
value-color-hue-value = { $degrees } degrees, near { $near }
