## The Games menu and its tabs.

picker-title = Games
picker-my-games = My games
picker-modes = Modes
picker-lessons = Lessons
picker-replays = Replays
# The heading over the simplest modes.
picker-plain-modes = Plain and simple
# Written in a small square, in place of the picture of a game that does not load.
picker-needs-mending = Needs mending
picker-lesson-done = Done
# $tally is tasks-tally.
picker-lesson-progress = { $tally } done
picker-lesson-not-started = Not started
picker-mark-class = Mark a class
picker-mark-class-about = For teachers: everyone's work side by side, with its ticks

## The tab of the user's own games.

picker-new-game = New game
picker-paste-link = Paste a link
picker-download-all = Download all
picker-back-to-game = Back to { $name }
picker-deleted = Deleted ({ $count })
picker-no-games = You have no games yet. Make a new one, or edit any mode and save it.
# "Download all" is the button above.
picker-may-be-erased = This browser may erase your games if you stay away for a week. Download all keeps them safe.
picker-more = More…
picker-copy = Make a copy
picker-just-deleted = “{ $name }” is deleted.
picker-bring-back = Bring it back
picker-delete-for-good = Delete for good
picker-delete-yes = Yes, delete it
picker-delete-no = No, leave it here

## The tab of replays.

# "Keep replay" is button-keep-replay.
picker-no-replays = There are no replays yet. At the end of a game, choose Keep replay.
picker-replay-delete-yes = Delete it
picker-replay-delete-no = Keep it

## How long ago a file was changed.

age-just-now = Just now
age-minutes = { $count ->
    [one] 1 minute ago
   *[other] { $count } minutes ago
  }
age-hours = { $count ->
    [one] 1 hour ago
   *[other] { $count } hours ago
  }
age-days = { $count ->
    [one] 1 day ago
   *[other] { $count } days ago
  }
age-months = { $count ->
    [one] 1 month ago
   *[other] { $count } months ago
  }
age-years = { $count ->
    [one] 1 year ago
   *[other] { $count } years ago
  }
