### What a teacher is told of a class's files, on the wall, in the terminal and in the sheet of marks.

## Where a piece of work came from.

class-line-of-file = { $file }, line { $line }
class-line-of-pasted-text = pasted text, line { $line }
# The name on a card, for a link that has no name with it or in it.
class-unnamed-link = A link
class-author = Its author is { $author }.

## Why there is no work to mark in something.

class-work-empty = `{ $name }` is empty.
class-work-missing = There is no `{ $path }`.
class-work-no-rules-in-folder = There is no `rules.lua` in this folder.
class-work-no-link = There is no link on this line.
class-work-is-email = `{ $name }` is a saved email. Open it, and paste its text or save what is attached.
class-work-not-a-game = `{ $name }` is not a Moonsnake game.
class-work-is-document = `{ $name }` is a document, and not a Moonsnake game. Rules are saved as plain text.
# $fault is a whole sentence.
class-work-file-fault = { $name }: { $fault }
class-work-zip-too-deep = `{ $name }` lies within too many other zips.
class-work-zip-damaged = `{ $name }` is damaged, or is no zip. Ask for it again.
class-work-file-too-big = `{ $name }` is too big: the limit is { $megabytes } MB. Unzip it or split it, and give the parts.
class-work-too-many-bytes = This is past the limit of { $megabytes } MB for a class. Mark the class in parts.
class-work-too-many-files = This has too many files: the limit for a class is { $limit }.

## Notes on work that is marked all the same.

class-note-wrong-ending = The name of `{ $name }` should end in `.lua`.
class-note-loose-file = A loose file is marked alone, as `{ $neighbour }` may be a classmate's. A game of several files needs a folder of its own.
class-note-other-not-marked = `{ $main }` is marked, and `{ $other }` beside it is not.
class-note-zip-names = This name may be wrong, as its zip does not say how names are written. Unzip it first to get them right.
class-note-garbled-name = This name may be wrong. Save the list as UTF-8 to get it right.
class-note-guessed-name = This name is a guess, as the list could be read in more than one way.

## Why a file, a folder or a line is skipped. "It" is the thing that is skipped.

class-skipped-hidden = It is hidden.
class-skipped-system-file = It is hidden, or is a program's own file.
class-skipped-spreadsheet = It is a spreadsheet. If it has links in it, save it as CSV.
class-skipped-no-links = It has no links in it.
class-skipped-goals = It holds goals, and is no one's work.
class-skipped-too-deep = It lies too deep in folders.
class-skipped-not-part-of-game = It is no part of the game in `{ $main }` beside it.
class-skipped-not-loaded = `{ $main }` beside it does not name it, and it is not marked on its own.
class-skipped-unused-picture = It is a picture that no rules beside it use.
class-skipped-no-game = It holds no game, and the work beside it is marked.
class-skipped-handed-in-again = It was handed in again, as `{ $place }`.
# `Submitted files` is the name of a folder that Teams makes.
class-skipped-drafts = It holds drafts. What was handed in is in `Submitted files`.
class-skipped-older-version = Version { $newest } is marked, as the newest that can hold a game.
class-skipped-heading = It has no link, and is taken as the heading.
class-skipped-line-without-link = There is no link to a game on this line.
class-skipped-words-without-link = There is no link with “{ $words }”.
class-skipped-listed-twice = { $name } is also on line { $line }, which is marked.
class-skipped-earlier-work-stays = The earlier work of { $name } stays.

## The headings of the sheet of marks. They must have no comma or semicolon.
## `mark --output` replaces a file only if it has these headings, in any language.

sheet-name = name
# How many tasks the pupil has met.
sheet-met = met
sheet-problem = problem
sheet-author = author
# The file that the work came from.
sheet-from = from
# The place and the mean score in the bots' league.
sheet-place = place
sheet-score = score
# The name of the downloaded file, without `.csv`. $lesson is like "lesson7".
sheet-file-name = marks
sheet-file-name-for-lesson = { $lesson }-marks

## `moonsnake mark`

mark-no-work = There is no work to mark.
mark-written-to = The marks are in { $path }
mark-output-taken = `{ $path }` is there already, and is not a sheet of marks. Choose another name.
mark-skipped = Skipped { $from }: { $reason }
# What to do if no window can be opened. It is part of a longer sentence.
mark-without-window = `moonsnake mark` without `--window` prints a table
mark-no-goals-but-near = There are no goals called `{ $path }`. Did you mean `{ $guess }`?
mark-no-goals = There are no goals called `{ $path }`. The goals come first: a file, its folder, or a lesson's name.
mark-mistake-in-goals = This mistake is in the goals, and not in a pupil's work.
# The table's cell for a task that is met.
mark-task-met = yes
# How many tasks one pupil has met.
mark-tasks-met = { $met } of { $total }
# It starts the last row, which counts the pupils who have met each task.
mark-class-size = of { $count }
