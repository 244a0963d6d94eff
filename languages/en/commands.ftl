## What any command may say. $advice is a whole sentence.

command-did-you-mean = Did you mean `{ $guess }`?
command-it-can-be = It can be { $choices }.
command-it-can-be-a-file = It can be { $choices }, or a Lua file.
command-misspelt = There are no rules called `{ $word }`. Did you mean the command `moonsnake { $guess }`?
command-see-list = `moonsnake list` shows the built-in ones.
command-no-such-mod = There is no mod called `{ $name }`. { $advice }
command-no-such-bot = There is no bot called `{ $name }`. { $advice }
# $reason is a whole sentence, in this and the next.
command-not-a-bot = { $reason } So it is not a bot.
command-bot-left-out = The bot `{ $name }` is left out. { $reason }
command-problems-above = There were problems, which are listed above.
command-output-closed = The output has been closed.
command-output-failed = The output cannot be written: { $reason }.
command-lines-left-out = ({ $count } lines came too fast, and are left out.)

## Opening the window.

command-mod-on-shared-game = `--mod` cannot be added to a shared game. Use the Mods menu.
command-file-unreadable = `{ $name }` cannot be read: { $reason }.
# $alternative is a clause that says what works with no display, such as the next two.
shell-no-display = There is no display to open a window on, but { $alternative }.
shell-run-needs-no-display = `moonsnake run` plays without one
shell-json-needs-no-display = `--json` needs none
shell-no-library = The window needs { $name }, which is missing. Install it, or open moonsnake.html in a browser instead.
shell-no-open-gl = The window needs OpenGL 2, which this computer does not offer. Install its graphics driver, or open moonsnake.html in a browser instead.
shell-crashed = Moonsnake has stopped on a fault of its own: { $words }

## `moonsnake new` and `moonsnake list`.

# The command that plays it is on the next line.
command-new-made = Made { $path }. Play it, then edit it and save:
command-new-no-such-built-in = There is no built-in called `{ $name }`. { $advice }
command-new-see-list = `moonsnake list` shows them.
command-new-has-rules = `{ $name }` has a rules.lua already, so nothing was changed.
command-new-failed = The folder `{ $name }` cannot be made: { $reason }.
command-list-mode = mode
command-list-mod = mod
command-list-bot = bot
command-list-lesson = lesson

## `moonsnake check`. $name is that of the rules.

command-check-clean = { $name }: no problems found
command-check-all-met = { $name }: no problems found, and { $met } of { $all } goals met
command-check-some-met = { $name }: it plays, with { $met } of { $all } goals met
command-check-failed = { $name }: has the problem above
command-check-to-see = To see it happen: { $command }

## The line under the board that `moonsnake run` prints. $state is one of the four messages after it.

command-run-summary = { $title }: { $state }; step { $step }, score { $score }, length { $length }, speed { $speed }, seed { $seed }
command-run-playing = still playing
command-run-won = won
command-run-over = game over
command-run-died = game over ({ $cause })

## What a snake died of, in a word or two.

command-cause-wall = wall
command-cause-self = self
command-cause-snake = snake
command-cause-no-room = no room

## The rest of `moonsnake run`, and `moonsnake replay`.

command-run-stalled = This game is getting nowhere, so it was stopped. `--steps N` plays on regardless.
command-run-no-such-choice = `--answer { $answer }`: the last choice of “{ $menu }” is number { $last }.
command-run-no-such-cell = `--click { $click }`: the board's cells go from 1,1 to { $width },{ $height }.
# $reason is one of the next three.
command-run-wrong-press = `--press { $step }={ $key }`: { $reason }
command-run-no-such-player = there is no player called `{ $name }`. { $advice }
command-run-no-keys = `{ $name }` has no keys. Give it `player = true`.
command-run-no-such-key = `{ $name }` has no key called `{ $key }`. { $advice }
command-run-no-such-line = These rules have no line { $line } in { $file }.
command-why-start = At the start
command-why-step = Step { $step }
command-why-save = The save after step { $step }
command-why-printed = Printed “{ $text }”.
command-replay-differs = This game no longer plays out the same: it differs from the recording from step { $step }. The file has been changed, or another version of Moonsnake made it.

## `moonsnake sim`.

sim-progress = { $name }: { $played } of { $games } games
sim-seed-left-out = { $name }: `rules.seed` is left out here, so that each game is a different one.
# $note is a whole sentence about what is ignored in the bot's file.
sim-bot-plays = The bot `{ $name }` plays. { $note }
sim-bot-left-out = So `{ $name }` is left out.
sim-bot-too-slow = This bot thinks too long for a league. By step { $step } it had used the { $millions } million instructions that one game allows.
sim-to-see-again = That was the game with seed { $seed }. To see it again: { $command }
sim-to-watch = To watch the best on one board: { $command }

## The headings of its tables, and the notes under them.

sim-games = games
sim-place = place
sim-score = score
sim-best = best
sim-length = length
sim-seconds = seconds survived
sim-range = range
sim-from-to = { $lowest } to { $highest }
sim-won = won
sim-died = died: { $cause }
sim-finished = ended by the rules
sim-stalled = stalled
sim-table-note = Figures are the mean ± the standard deviation.
sim-league-note = Each bot played the same { $games } games. Its score is the mean ± the standard deviation.
