## The tools

paint-pen = Pen
paint-rubber = Rubber
paint-box = Box
paint-fill = Fill
paint-size = Size
paint-done = Done

## What there is to paint with. $name is the name that the rules give it.

paint-ink-tile = { $name } (tile)
paint-ink-food = { $name } (food)
paint-ink-creature = { $name } (creature)
# The colour of whatever has the picture, such as an apple.
paint-ink-own-color = its own colour
# $color is red, orange, yellow, green, cyan, blue, violet, pink, brown, silver, black or white.
paint-ink-color = { $color }

## The line above the inks

paint-tip-keys = Arrows move, Space paints, 1 to 9 choose.
paint-tip-size = It is { $width } by { $height }.
paint-tip-other-map = The game is not on this map now.
paint-tip-draw-on-board = Draw on the board with { $ink }.
paint-tip-draw-on-picture = Draw on the picture with { $ink }.
paint-tip-rub-on-board = Rub out on the board.
paint-tip-rub-on-picture = Rub out on the picture.

## Size has two rows of four buttons. Each also has a whole name, for a screen reader.

paint-add = Add
paint-cut = Cut
paint-top = Top
paint-bottom = Bottom
paint-left = Left
paint-right = Right
paint-add-top = Add a row at the top
paint-add-bottom = Add a row at the bottom
paint-add-left = Add a column at the left
paint-add-right = Add a column at the right
paint-cut-top = Cut a row at the top
paint-cut-bottom = Cut a row at the bottom
paint-cut-left = Cut a column at the left
paint-cut-right = Cut a column at the right

## The canvas, for a screen reader

paint-canvas = Canvas
paint-canvas-description = It is { $width } by { $height }. The arrows move, and Space paints. Hold Space and move to draw a line. P, R, B and F choose a tool, and 1 to 9 what to paint with. Tab goes to the buttons, and Escape closes Paint.
# $content is an ink, the message below, or a letter that no ink has.
paint-cell = x = { $x }, y = { $y }: { $content }
paint-cell-empty = empty
paint-tool-with-ink = { $tool }, with { $ink }
