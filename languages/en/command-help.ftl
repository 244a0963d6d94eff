## The frame of `--help`. Words in capitals, such as RULES, stand for what the user types, and stay as they are.

usage-about = Snake whose rules are a Lua file. Save the file and the running game changes
usage-heading = Usage:
usage-heading-commands = Commands:
usage-heading-arguments = Arguments:
usage-heading-options = Options:
usage-default = [default: { $value }]
usage-possible-values = [possible values: { $values }]
usage-examples =
    RULES is a Lua file, a folder that holds rules.lua, or a name from `moonsnake list`.

    Examples:
      moonsnake                        play, and watch rules.lua for saves
      moonsnake levels --mod portal    play a built-in mode with a mod
      moonsnake new my-snake           make a rules.lua of your own
      moonsnake my-snake --teach       show its rules beside the board
      moonsnake sim classic my-snake   see which is harder

## What each command does.

usage-command-new = Make a folder with a rules.lua to edit, and completion for your editor
usage-command-list = List the built-in modes, mods, bots and lessons
usage-command-check = Load rules, let bots play them, and print the problems
usage-command-mark = Judge the work of a class by some goals, and print a table
usage-command-run = Play one game with no window
usage-command-replay = Show a recorded game
usage-command-sim = Let bots play many games, to compare sets of rules or to rank the bots
usage-command-completions = Print the script that makes a shell complete these commands
usage-command-help = Print this message or the help of the given subcommand(s)

## Options that several commands have.

usage-help = Print help
usage-version = Print version
usage-language = The language to use: { $tags }. If left out: the one chosen in Options, else the system's
usage-seed = The same seed and the same keys give the same game
usage-bot = Let a bot play: greedy, careful, perfect, sniffer, a Lua file or a folder of them. Can be given again
usage-mod = Add a mod: a built-in name or a file. Can be given again

## The options of one command.

usage-play-rules = What to play: rules, a link, a .zip, a saved page or a .replay. If left out: rules.lua here, else scripts/rules.lua, else the last mode
usage-play-teach = Start in the classroom view
usage-play-record = Keep the last game in this replay file
usage-new-folder = The folder to make
usage-new-from = The built-in to start from
usage-mark-goals = A goals file, a folder that holds goals.lua, or the name of a lesson
usage-mark-work = Rules files, games' folders, replays, zips, saved pages, lists of links, or folders of those
usage-mark-csv = Print CSV for a spreadsheet, in place of the table
usage-mark-output = Write the CSV to this file, in place of the table
usage-mark-semicolons = Put semicolons in the CSV, for an Excel that writes 1,5 for one and a half
usage-mark-json = Print a line of JSON for each piece of work, in place of the table
usage-mark-window = Open the window on a wall of the games, in place of the table
usage-run-moves = One letter a step: U, D, L, R, or . for no key
usage-run-press = Press a key for that step, as in 4=fire or 1=pink.down. Can be given again
usage-run-click = Click a cell for that step, and leave the pointer there. Can be given again
usage-run-answer = Take choice N in the next `game:ask`. Can be given again. After the last, the first is taken
usage-run-steps = Stop after this many steps
usage-run-swap = Save these rules over the playing ones after that step. Can be given again
usage-run-record = Keep the game in this replay file
usage-run-json = Print a line of JSON for each step, in place of the last board
usage-run-why = Say what happened in each step, and what each line of Lua did
usage-run-why-not = Say at the end why this line did not run, as in 21 or traps.lua:12
usage-replay-rules = Press the same keys under other rules
usage-replay-json = Print a line of JSON for each step, and open no window
usage-sim-games = Games for each set of rules
usage-sim-seed = The first game's seed. The others count on from it
usage-sim-jobs = Games to play at once. One for each core if left out
usage-sim-json = Print a line of JSON for each set of rules and each bot, in place of the table

## A command that was typed wrongly. $fault is one of the seven messages that follow it.

usage-error = error: { $fault }
usage-unexpected = unexpected argument '{ $argument }' found
usage-unknown-command = unrecognized subcommand '{ $argument }'
usage-missing = the following required arguments were not provided: { $argument }
usage-repeated = the argument '{ $argument }' cannot be used multiple times
usage-conflict = the argument '{ $argument }' cannot be used with '{ $other }'
usage-no-value = a value is required for '{ $argument }' but none was supplied
usage-invalid-value = invalid value '{ $value }' for '{ $argument }': { $advice }
usage-try-help = For more information, try '--help'.

## What to write in place of a wrong value.

usage-whole-number = Write a whole number, 0 or more.
usage-count = Write a whole number from 1 to { $most }.
usage-first-step = The first step is 1.
usage-click-form = Write the step, `=` and the cell's x and y, as in `4=10,3`.
usage-press-form = Write the step, `=` and the key's name, as in `4=fire` or `1=pink.down`.
usage-swap-form = Write the step, `=` and the rules, as in `10=wrap.lua`.
usage-answer-form = Write the number of a choice. The first is 1.
usage-line-form = Write a line's number, or a file and a number as in `traps.lua:12`.
usage-not-a-move = `{ $letter }` is not a move. Use U, D, L, R, or . for no key.

## A wrong `--language`. $choices lists each language as `language-choice` does.

language-choice = { $tag } ({ $name })
language-missing = `--language` needs a language after it. It can be { $choices }.
language-unknown = There is no language called `{ $tag }`. It can be { $choices }.
