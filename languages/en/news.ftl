# Messages that come and go, and what a screen reader says of the cards.

news-settings-not-kept = The settings cannot be kept: { $reason }.
news-game-removed = This game has been deleted or moved elsewhere. A save here puts it back.
news-rules-differ = These rules do not play out the same way twice, so that step cannot be shown.
news-recovered = The game stopped by surprise. It is back where it was.
news-fell-back-to-classic = That game cannot run here, so this is Classic. Your files are unchanged.
banner-all-tasks-done = Every task is done!
news-nothing-changed = Nothing changed in the rules
banner-new-best = New best!
banner-chosen = Chosen: { $choice }
news-mod-on = { $name } is on. { $summary }
news-mod-off = { $name } is off.
news-scores-not-kept = Scores cannot be kept in { $folder }: { $reason }.
log-replay-kept = The game is kept in { $path }
news-replay-kept = The game is kept in Replays as “{ $name }”.
replay-name-with-points = { $points ->
    [1] { $game }, 1 point
   *[other] { $game }, { $points } points
  }
replay-name-with-steps = { $steps ->
    [1] { $game }, 1 step
   *[other] { $game }, { $steps } steps
  }
news-task-game-not-kept = A task's game is not kept. Go back to your own game first.
news-sound-on = Sound is on
news-sound-off = Sound is off
announce-saved = Saved. { $changes }
between-changes = .{ " " }
announce-earlier-work = “{ $title }” has been started on this computer. Go on, or start afresh?
announce-tasks = Tasks: { $met } of { $total } done.
announce-next-task = Next task: { $title }
announce-score = Score { $score }
announce-wall = Marking a class.
announce-marks = { $name }: { $tally }.
