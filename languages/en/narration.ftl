# What a screen reader says of a game. Keep it short: it is heard at every step.

## The board

spoken-head = The head is in column { $x }, row { $y }, going { $direction ->
    [up] up
    [down] down
    [left] left
   *[right] right
  }.
spoken-off-the-board = The snake is not on the board.
spoken-sizes = The board is { $width } by { $height }, and the snake is { $length } long.
spoken-score = Score { $score }.
spoken-gauge = { $label }: { $value }.
# Words from the game's own rules.
spoken-words = “{ $words }”.

## The way to food, as in "apple: 3 right, 2 up."

spoken-way = { $food }: { $way }.
spoken-leg = { $cells } { $direction ->
    [up] up
    [down] down
    [left] left
   *[right] right
  }
spoken-food-here = { $food }: under the head.
spoken-no-food = No food.

## What lies in one direction

spoken-beside = { $direction ->
    [up] Up
    [down] Down
    [left] Left
   *[right] Right
  } is { $thing }.
spoken-further = { $direction ->
    [up] Up
    [down] Down
    [left] Left
   *[right] Right
  } is clear for { $clear }, then { $thing }.
spoken-clear = { $direction ->
    [up] Up
    [down] Down
    [left] Left
   *[right] Right
  } is clear.
spoken-wall = the wall
spoken-own-body = your body
spoken-other-snake = another snake
spoken-deadly = a deadly { $name }
spoken-solid = solid { $name }
spoken-labelled = { $name } marked { $label }

## What a step did

spoken-ate = Ate { $food }.
spoken-ate-for-points = Ate { $food }, for { $points }.
spoken-wrapped = Came in at the other side.
spoken-bounced = Bounced.
spoken-respawned = Back on the board.
spoken-met = Met { $creature }.
# $death is a whole sentence, such as "The snake hit the wall".
spoken-death = { $death }.
spoken-more-events = { $count ->
    [one] 1 more thing happened.
   *[other] { $count } more things happened.
  }
spoken-cannot-turn-back = The snake cannot turn back.
