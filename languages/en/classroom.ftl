## The timeline.

timeline-name = Timeline
# These two go one step back and one step forward.
timeline-back = Back
timeline-forward = Forward
timeline-position = step { $step } of { $last }

## What would happen next under the old rules and the new. $rules is one of the first two.

timeline-old-rules = Old rules
timeline-new-rules = New rules
# $death is, for example, "The snake hit the wall".
timeline-outcome-death = { $rules }: { $death } at step { $step }, score { $score }
timeline-outcome-end = { $rules }: ends at step { $step }, score { $score }
timeline-outcome-alive = { $rules }: alive at step { $step }, score { $score }
timeline-why-old = Why so, under the old rules?
timeline-why-new = Why so, under the new rules?

## The plots. $rules is one of the first three.

plot-old = Old
plot-new = New
# The rules, when there has been no change to compare.
plot-now = Now
plot-speed-title = Speed against score
# Read aloud in place of a line in the plot.
plot-speed-line = { $rules }: speed { $first } at score { $from }, and { $last } at score { $to }
plot-scores-title = Scores in bot games
# $count is twenty or more.
plot-scores-title-counted = Scores in { $count } bot games
plot-average = { $rules }: { $score } on average
plot-step-fails = { $rules }: a step fails
plot-few-games = { $count ->
    [one] { $rules }: only 1 game
   *[other] { $rules }: only { $count } games
  }
plot-too-few = Too few games to tell

## The grips between the panels.

divider-code = Edge of the code
divider-hide-code = Drag, or click to hide the code
divider-show-code = Drag, or click to show the code
divider-details = Edge of the details
divider-hide-details = Drag, or click to hide the details
divider-show-details = Drag, or click to show the details
# Read aloud.
divider-keys = The arrows move it. Enter hides or shows the panel.
