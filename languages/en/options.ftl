# The Options menu.

options-title = Options
options-sound = Sound
options-less-motion = Less motion
options-full-screen-with-key = Full screen (F11)
options-full-screen = Full screen
options-light-theme = Light theme
options-wait-for-keys = Wait for each key
options-wait-for-keys-meaning = Each arrow takes one step, and Space goes straight on. A screen reader says what the step did. It counts as practice.
options-text-size = Text size { $percent }%
options-text-size-keys = Ctrl with -, + or 0
options-code-size = Code size { $size }
options-smaller = Smaller
options-bigger = Bigger
options-hide = In the classroom view, hide:
options-hide-code = Code
options-hide-details = Details
options-hide-timeline = Timeline
options-keys = Choose an action, then press its new key. The arrows always steer.
options-reset-keys = Reset keys
options-press-a-key = press a key
options-language = Language:

## What each key does

action-up = Up
action-left = Left
action-down = Down
action-right = Right
action-pause = Start or pause
action-restart = Restart
action-modes = Games
action-mods = Mods
action-options = Options
action-classroom = Classroom view
action-bot = Bot
action-back = Step back
action-forward = Step forward
action-slow = Slow
action-edit = Edit
action-replay = Keep replay
action-mute = Mute
action-undo = Undo a turn
action-share = Share
action-describe = Describe board
keys-arrows = the arrows
