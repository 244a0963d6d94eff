## The figures beside the board.

figure-score = Score
figure-best = Best
figure-speed = Speed
figure-steps = Steps
figure-length = Length
# $name is one of the five above, as in "Score 30".
figure-with-value = { $name } { $value }
figure-why-score = Why this score?
figure-why-speed = Why this speed?
figure-why-length = Why this length?
figure-best-score = Best { $score }
figure-best-another-day = Best on another day: { $score }
figure-best-other-rules = Best under other rules: { $score }
figure-no-record = This game sets no record
figure-no-record-short = Sets no record
# The name under which a game is kept, and the title that its rules give it.
figure-name-and-title = { $name }: { $title }
figure-mods = Mods: { $mods }

## The scoreboard of a game with several snakes.

standings-you = You
standings-first-player = Player 1
standings-more = and { $count } more
# Read aloud for a snake that has died. $snake is its name, perhaps with its score.
standings-out = { $snake } (out)
standings-you-win = You win!
standings-you-win-on-points = You win on points!
standings-winner = { $name } wins!
standings-winner-on-points = { $name } wins on points!
standings-draw = A draw: { $names }
standings-draw-on-points = A draw on points: { $names }
# $count is five or more.
standings-wide-draw = A draw between { $count }
standings-wide-draw-on-points = A draw on points between { $count }

## The card at the end of a game.

verdict-game-over = Game over
verdict-won = You won!
verdict-why = Why did the game end?
verdict-new-best = A new best!
verdict-practice = Practice sets no record
verdict-play-again = Play again
verdict-undo = Undo the last step

## The list of a game's foods, creatures and tiles.

legend-deadly = deadly
legend-solid = solid
# Read aloud. $note is a food's points, or one of the two words above.
legend-entry = { $name }: { $note }

## The card of a game that is new each day.

# $month is from 1 to 12.
daily-date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
  } { $year }
daily-best = Today's best is { $score }.
daily-no-score = No score today yet.
daily-run = { $days ->
    [one] 1 day in a row.
   *[other] { $days } days in a row.
  }
# $summary says what a mod does.
daily-own-mod = Your own choice: { $summary }
