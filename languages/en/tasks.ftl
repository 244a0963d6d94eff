## The list of tasks.

# How many tasks are done, out of how many.
tasks-tally = { $met } of { $total }
tasks-heading = Tasks: { $tally }
tasks-well-done = Well done!
tasks-hint = Hint
tasks-close-hint = Close hint
# "Help" is the button above the code.
tasks-no-hint = This task has no hint. Try Help, above the code.
# Plays the game in which a task was checked.
tasks-show-me = Show me
tasks-next-lesson = Next: { $lesson }
tasks-mend-first = First mend line { $line } of { $file }: { $problem }
tasks-goals-mistake = The goals have a mistake. It is the teacher's to mend, and not in the rules.

## How a task stands, as it is read aloud.

tasks-met = Done
tasks-not-met = Not done
tasks-cannot-be-judged = Cannot be judged
# $standing is one of the three above.
tasks-row = { $standing }: { $title }
tasks-row-about = Shows the task's hint

## The form for handing work in.

hand-in-form-progress = You have done { $met } of { $total } tasks.
hand-in-form-mistake = Your code has a mistake in it.
hand-in-form-name = Your first and last name
hand-in-form-download = Download a file
hand-in-form-file-or-link = Give your teacher the file or the link. Both have your name in them.
hand-in-form-file-only = Give your teacher the file. The link is too long for some sites, such as Google Classroom.

## The question about a lesson that someone has begun on this computer.

earlier-menu-title = Go on, or start afresh?
earlier-menu-started = “{ $title }” has been started on this computer.
earlier-menu-stays = Whichever you choose, the earlier work stays in My games.
earlier-menu-afresh = Start afresh
earlier-menu-afresh-about = In a new copy of your own
