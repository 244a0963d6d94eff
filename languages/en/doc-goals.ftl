### What a `goals.lua` can use. A teacher reads these in an editor, from the types that `moonsnake new` writes.

## `goal`

doc-goal = Adds a task. Its title comes first. Each goal gets a fresh game of the pupil's rules on seed 1, in which `score`, `feed`, `press` and `moves` happen in that order. They stop if the game ends. Then `check` is asked, and it can play on.
doc-goal-check = Returns `true` if the goal is met. It can look at `rules`, `game`, `grid` and `snake`, and it can play the game with `play`. A text after `false` tells the pupil why not. A count of 0 is taken as `false`.
doc-goal-hint = Help that the pupil can ask for. Put code between backticks.
doc-goal-score = The score that the snake starts with.
doc-goal-feed = Foods to eat before the check, by name, as `play:feed` does.
doc-goal-press = Keys to press before the check, one a step, as `play:press` does.
doc-goal-moves = Steps to play before the check, as `play:move` does.

## `game`

doc-game-over = Whether the game has ended, in any way. Only in goals.
doc-game-won = Whether the game has ended with a win. Only in goals.
doc-game-events = All that has happened so far, in order. Each event has a `step` and a `kind`, and what else the [table of events](#events-in-a-goal) gives. Only in goals.
doc-game-said = The banners so far: all that `game:say` has said, and each message that the score has gone on to reach. Only in goals.
doc-game-shown = What `game:show` is showing, by its label. Each value is a text. Only in goals.
doc-game-played = The sounds that `game:play` has played so far, by name. A tune of notes is listed as `"notes"`. Only in goals.

## `play`

doc-play = A `check` is given `play`, so that it can compare before with after. Whatever takes steps stops when the game is over, and then returns `false`.
doc-play-feed = Puts a food in front of the head, and moves the snake on to it. It turns first if something is in the way, it eats nothing else, and creatures leave it alone. It returns `false` if the snake is shut in.
doc-play-wait = Lets steps pass with the snake out of harm's way. It stays where it is, and creatures leave it alone.
doc-play-press = Takes one step with this key pressed: a name from `rules.keys`, or a direction. Food is taken out of the snake's way first.
doc-play-answer = Takes one step, in which the open menu gets this choice: its words, or its place in the list. The snake waits meanwhile. Any other step takes the first choice.
doc-play-click = Takes one step with a click on this cell, and the pointer on it. The snake waits meanwhile.
doc-play-move = Plays steps as a player would, one letter each: `U`, `D`, `L` or `R`. A `.` is a step with no key, in which the pupil's bot steers if there is one. The snake eats and hits whatever it comes upon.
doc-play-meet = Puts a creature or a tile in front of the head, and moves the snake on to it. No creature moves meanwhile.
doc-play-set-score = Gives the snake this score, and asks for the speed and the message again. It takes no step.
doc-play-count = How many [events](#events-in-a-goal) of this kind there have been, with this name or text if you give one. What happened to a rival is left out.
doc-play-restart = Starts a fresh game of the pupil's rules, with no events. The seed is 1 unless you give another.
doc-play-restart-with = Starts a fresh game with your own Lua after the pupil's, to try their rules on something that they have not seen.
doc-play-restart-as-bot = Starts a game as the league does: classic, with the pupil's file as its bot and nothing more.
