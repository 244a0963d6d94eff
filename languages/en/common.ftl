# The language's name for itself, as Options lists it.
language-name = English

between-sentences = { " " }
between-items = ,{ " " }
list-and = { $others } and { $last }
list-or = { $others } or { $last }

## How a snake died. $who is "The snake", or a rival's name.

the-snake = The snake
death-edge = { $who } hit the wall
death-tile = { $who } hit the { $tile }
death-creature = { $who } was caught by the { $creature }
death-own-body = { $who } bit its own body
death-other-snake = { $who } ran into a snake
death-no-room = { $who } died: no room
death-script = { $who } died: { $cause }

## Why a file could not be read or written. Each follows a colon.

system-not-found = no such file or directory
system-permission-denied = permission denied
system-storage-full = no space left on device
system-read-only = read-only file system
system-is-a-folder = is a directory
system-not-a-folder = not a directory
