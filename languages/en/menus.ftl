## Mods.

mod-menu-none = Switch on as many as you like.
# $mods is a list of the mods that are switched on.
mod-menu-on = On: { $mods }

## The question before a match is restarted.

restart-menu-title = Give up this match?
restart-menu-go-on = Go on with the match
restart-menu-start-again = Start again

## Share.

share-menu-link-for-browser = The whole game is in the link. It opens in any browser.
share-menu-link-to-paste = The whole game is in the link. It opens when it is pasted into Moonsnake.
share-menu-file-about = A .lua file, or a .zip of several. It opens in any Moonsnake.
share-menu-page = Save as a page
share-menu-page-about = Moonsnake and this game in one file. It needs no network.
share-menu-gif-about = A moving picture of this game, or of the last one, to show a friend.
share-menu-hand-in-about = For your teacher. Only this has your name in it.
share-menu-sends = It sends { $files }.
share-menu-optional = The rules do not name these pictures. Only those with a tick are sent.

## While a GIF is being made.

gif-menu-title = Making a GIF
gif-menu-replaying = Playing the game again… { $percent }%
gif-menu-drawing = Drawing… { $percent }%
gif-menu-progress = Progress
gif-menu-limit = A GIF shows the last { $steps } steps of a game.

## Asking for a name.

name-dialog-field = Name
name-dialog-new-game = Name your new game
name-dialog-rename-game = Rename the game
name-dialog-new-file = Name the new file
name-dialog-make = Make it
# These two are suggested as the name of a folder.
name-dialog-my-game = My game
name-dialog-my-game-numbered = My game { $number }
name-dialog-for-teachers = For teachers: homework that ticks itself.
name-dialog-write-tasks = Write this game's tasks

## The files of the open game.

files-menu-title = Files of { $game }
files-menu-remove = Remove
files-menu-removed = Removed. These are never sent.
files-menu-bring-back = Bring back
# Read aloud for a picture.
files-menu-picture = The picture in { $file }

## Choosing a file from a folder.

file-browser-add-work = Add work
file-browser-up = Up
file-browser-up-about = Goes to the folder that holds this one
file-browser-mark-all = Mark all in this folder
file-browser-empty = There is nothing here to open.
file-browser-folder = Folder
file-browser-drop = You can also drop a file on the window.
