## The line above the board. None of these ends with a full stop.

status-opening-replay = Opening the replay… { $percent }%
status-rewinding = Rewinding… { $percent }%
status-what-if = Working out what would happen… { $percent }%
status-playing-on = Getting ready to play on… { $percent }%
status-explaining = Working out why… { $percent }%
status-press-to-start = Press an arrow key to start
status-key-takes-step = Each arrow key takes one step
status-swipe-to-start = Swipe to start
status-swipe-takes-step = Each swipe takes one step
status-typing = You are typing. Esc goes back to the game
status-get-ready = Get ready
status-replay = Replay
status-bot-playing = A bot is playing
status-why-end = Why did it end?

## The ways to go on with a game. One of them is the $control of the next four messages.

status-control-key = { $key }
status-control-tap = A tap
status-control-button = The first button
status-back-to-step = { $control } goes back to step { $step }
status-replay-paused = Replay. { $control } goes on
status-play-from-here = { $control } plays on from here
status-paused = Paused. { $control } goes on

## The caption that tells a player how to change the rules. "Code" is the button bar-code.

rules-hint-unsaved-touch = You have edits that are not saved. Code shows them.
rules-hint-touch = Swipe to steer. To change the rules, tap Code.
rules-hint-unsaved = You have edits that are not saved. { $key } shows them.
rules-hint-replay = This is a replay.
rules-hint-press = To change these rules, press { $key }.
rules-hint-save-file = Save { $file } and this game changes. { $key } edits it here.

## Cards of news.

news-card-saved = Saved
# Ends a list of changes.
news-card-more = and { $count } more
news-card-write-it = Write it for me
news-card-kept-elsewhere = Another window is playing with what this game keeps, so nothing is kept from here.
news-card-take-over = Take over, and start again
news-card-go-to-step = Go to step { $step }
news-card-back-to-step = Back to step { $step }
news-card-close-answer = Close the answer
replay-card-differs = From step { $step }, this is not the game that was recorded.
storage-card-warning = Your work cannot be kept here. Download it to keep it.
storage-card-not-now = Not now

## The card that shows a problem.

problem-card-fix = Fix it
problem-card-make-file = Make { $file }
# Read aloud for the line of code, which is a button.
problem-card-go-to-line = Go to line { $line }
