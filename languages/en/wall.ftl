### The wall, where a teacher marks a class's work. Each pupil has a card.

wall-title = Mark a class
wall-drop-work = Drop the pupils' files or folders on this window, or paste their links.
wall-what-works = A form's CSV and a zip from Moodle, Canvas or Teams work as they are. No file is changed.

## Choosing the goals.

wall-goals-question = Which tasks was the class given?
wall-goals-waiting = Pieces of work waiting to be marked: { $count }
wall-goals-dropped = Mark by the dropped { $name }
wall-goals-of-open-game = The goals of the open game
wall-goals-own = My own goals.lua…
wall-goals-changed = The goals have changed, so all are marked again.

## Buttons.

wall-add-files = Add files
wall-paste-links = Paste links
wall-download = Download CSV
wall-download-with-semicolons = CSV with ;
wall-other-goals = Other goals
wall-clear = Clear
wall-league = Bot league
wall-watch-best = Watch the best
# Keeps the old work and the new, when two pupils have one name.
wall-keep-both = Keep both
wall-undo-add = Undo Add
wall-undo-clear = Undo Clear
wall-undo-remove = Undo Remove
wall-undo-rename = Undo Rename

## How the class has done.

wall-marking = Marking… { $done } of { $count }
# $done pupils have met every task.
wall-all-done = Every task done: { $done } of { $count }
wall-summary = Summary
# What a screen reader calls the summary itself, as against its button.
wall-summary-text = Tasks met, and files skipped
# How many pupils have met one task.
wall-pupils-who-met = { $count } of { $class }
wall-skipped-heading = Skipped: { $count }
wall-skipped-next = Show the next { $count }

## What adding work has done. These follow each other.

wall-added-nothing = There is no work in that. Drop pupils' files or folders, or paste their links.
wall-added-new = New cards: { $count }.
wall-added-replaced = New work replaces the old for { $names }.
# $names is a list with only commas in it, and $count says how many are not in it.
wall-added-replaced-many = New work replaces the old for { $names } and { $count } more.
wall-added-unchanged = On the wall already: { $count }.
wall-added-skipped = Skipped: { $count }.

## A card, and its details.

wall-card-author = By { $author }
wall-card-from = From { $place }
wall-card-heading = This card
wall-card-rename = Rename
wall-card-remove = Remove from the wall
wall-card-name-empty = Type a name.
wall-card-name-taken = There is a card called “{ $name }” already.
# A bot's place in the league, and its mean score. There is little room.
wall-card-standing = #{ $place }: { $score }

## What a screen reader says of a card.

wall-card-more = More about { $name }
wall-card-facts = Marks and notes
wall-card-spoken-standing = Place { $place }, with a mean score of { $score }.
wall-card-tasks-met = { $met } of { $total } tasks met.
wall-card-task-met = Met: { $task }
wall-card-task-not-met = Not met: { $task }
wall-card-task-not-judged = Cannot be judged: { $task }

## The bots' league. `classic` is the name of a mode.

wall-league-playing = The bots are playing…
wall-league-scores = Mean scores in { $games } games of classic
# $problem is a whole sentence.
wall-league-failed = Out of the league. { $problem }
wall-league-too-slow = Out of the league: its games take too long.
wall-final-all = The bots, on one board
wall-final-best = The best { $best } of { $count } bots
wall-final-best-with-tie = The best { $best } of { $count } bots. There is no room for { $tied } more in place { $place }

## The file that keeps the wall between runs.

wall-file-newer = The saved wall comes from a newer Moonsnake. It is left as it is, and this wall is not kept.
wall-file-unreadable = The saved wall cannot be read. It is left as it is, and this wall is not kept.
wall-file-set-aside = The saved wall is damaged, and is now { $path }. Drop the work again.
wall-file-not-written = The wall cannot be kept: { $reason }. Download the CSV before you close it.
