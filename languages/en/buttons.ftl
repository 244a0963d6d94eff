## Buttons that several panels have.

button-close = Close
button-cancel = Cancel
button-back = Back
button-play = Play
button-undo = Undo
button-download = Download
button-rename = Rename
button-delete = Delete
button-open-file = Open a file
button-show-folder = Show the folder
button-copy-link = Copy a link
button-save-gif = Save a GIF
button-hand-in = Hand in
button-keep-replay = Keep replay
# $name is the name of one of the user's games.
button-go-on-with = Go on with { $name }
# A screen reader's name for a button that each row of a list has, as in "Delete: maze".
button-in-row = { $button }: { $row }

## The bar along the bottom. A phone has four of these side by side, so keep them short.

bar-start = Start
bar-pause = Pause
bar-go-on = Go on
bar-again = Again
bar-restart = Restart
bar-games = Games
# The class's wall, where a teacher marks work.
bar-wall = Wall
bar-mods = Mods
bar-code = Code
# Has a bot play the game.
bar-bot = Bot
# Slow motion.
bar-slow = Slow
bar-share = Share
bar-options = Options
bar-menu = Menu
# $keys is, for example, "the arrows or WASD".
bar-steer-with = Steer with { $keys }

## The card on which a game tells the player something.

prompt-next = Next
# The key's name.
prompt-enter-key = Enter
# A button for one of the game's own keys, where several people play.
rules-key-of-player = { $action } ({ $player })

## The bars above a pupil's work and above a task's game.

visit-bar-back = Back to the wall
visit-bar-previous = Previous
visit-bar-previous-about = Opens the work of the pupil before this one
visit-bar-next = Next
visit-bar-next-about = Opens the work of the pupil after this one
visit-bar-is-copy = This is a copy. What you change here is not kept.
goal-bar-back = Back to my game
# $title is a task.
goal-bar-title = This is the game that checks “{ $title }”
