## How an answer names a line, and a moment. Each is part of a sentence, as $line or $when.

why-line = line { $line }
why-line-of-file = line { $line } of { $file }
why-line-gone = the line that then read { $code }
why-at-start = at the start
why-in-step = in step { $step }
why-at-save = at the save after step { $step }

## "Why?" The answer says what changed, and then when and by which line.

why-moved = The { $thing } was moved.
why-field-set = The { $thing }'s `{ $field }` was set.
why-speed-became = The speed became { $speed }.
why-variable-became = { $variable } became { $value }.
why-set-inside = Something in { $variable } was set.
why-when = That was { $when }.
why-when-by-line = That was { $when }, by { $line }.
why-usual-setting = No line sets `{ $setting }`, so it is as usual.
why-last-use = The last to use it was { $line }.
why-may-be-outdated = It is large, so a later change inside it may have been missed.
why-set-to-same = { $steps ->
    [one] One later step set it too, but to the same value.
   *[other] { $steps } later steps set it too, but to the same value.
  }
why-score-unchanged = Nothing has changed the score yet.
why-length-unchanged = The snake is still as long as it began.
why-not-ended = The game has not ended.
why-origin-unknown = Nothing is known of how that came to be.
why-cannot-explain = This game cannot be explained after step { $step }. It is too heavy, or does not play out the same way twice.
why-under-new-rules = Under the new rules: { $answer }

## "Why not?" $number is that of the line which was asked about.

why-not-in-rules = Line { $number } has not been in the rules so far.
why-not-a-statement = No statement starts on line { $number }.
# The $when of a line outside any function.
why-at-loading = when the file was loaded
why-line-ran = Line { $number } ran { $when }.
why-line-ran-because = Line { $number } ran { $when }: { $reasons }.
why-line-did-not-run = Line { $number } did not run { $when }.
why-line-last-ran = Line { $number } last ran in step { $step }.
why-not-at-loading = That line did not run when the file was loaded.
why-kept-out = The test on { $line } kept it out: { $reasons }.
why-empty-loop = The loop on { $line } had nothing to go through.
why-error-before = Something before it stopped with an error.
# $keyword is `return`, `break` or `goto`.
why-exit-first = The `{ $keyword }` on { $line } came first.
why-exit-first-because = The `{ $keyword }` on { $line } came first: { $reasons }.

## The line's function has not run. $function is its name, or the first message here. $since is one of the next three.

why-its-function = Its function
why-so-far = so far
why-since-step = since step { $step }
why-since-saved = since this line was saved
why-no-function = { $function } does not exist, because { $line } has not run. Is it inside an `if`, or another function?
why-not-called = { $function } has not been called { $since }.
# $reason is one of those that follow.
why-hook-not-run = { $function } has not run { $since }: { $reason }.
why-nothing-eaten = nothing has been eaten
why-no-death = no snake has died
why-no-crash = no snake has crashed
why-no-meeting = no creature has met anything
why-no-food = no food has appeared
why-no-key = no key has been pressed for a living snake
why-only-at-start = it runs only as a game starts
why-only-at-load = it runs only at a start or a save

## The $reasons that a test came out as it did, as in "`meals % 3` was 1, not 0".

why-was = { $code } was { $value }
why-was-same = { $code } was { $value }, the same as { $other }
why-was-not = { $code } was { $value }, not { $other }
why-was-less = { $code } was { $value }, less than { $other }
why-was-more = { $code } was { $value }, more than { $other }
why-was-not-less = { $code } was { $value }, not less than { $other }
why-was-not-more = { $code } was { $value }, not more than { $other }
why-was-at-most = { $code } was { $value }, at most { $other }
why-was-at-least = { $code } was { $value }, at least { $other }
# An $other that is not written out as a value.
why-code-with-value = { $code } ({ $value })
why-between-reasons = ,{ " " }
why-last-reason = { $others } and { $last }

## Asking, in the window.

why-ask-line = Why not line { $line }?
why-ask-variable = Why is { $name } so?
why-variables = Variables
why-save-first = Save first. Then click a line's number, or press F4 on the line, to ask why it did not run.
why-line-has-problem = The red card is about that line. What it was part of has been undone.
why-task-cannot-start = That task's game cannot start. Mend the rules first.

## The board, and a cell that the pointer or the keys are on.

why-board = Board
why-board-keys = The arrows move from cell to cell. N goes to the next thing. Enter clicks the cell.
why-cell-head = a snake's head
why-cell-body = a snake's cell { $number }
why-cell-click = Click to ask why it is here
why-cell-enter = Enter asks why it is here.
why-cell-next = N goes to the next thing.
# For a screen reader. $contents lists what is on the cell.
why-cell-spoken = { $contents }, at x = { $x }, y = { $y }.
why-cell-empty = Nothing
