### Making, renaming, copying and deleting the user's own games and their files.
### $reason is a few words with no capital and no full stop, such as "permission denied".

own-game-not-made = The game cannot be made: { $reason }.
own-game-not-renamed = The game cannot be renamed: { $reason }.
own-game-not-copied = The game cannot be copied: { $reason }.
own-game-not-deleted = The game cannot be deleted: { $reason }.
own-game-not-brought-back = The game cannot be brought back: { $reason }.
# Its folder went missing while it was open.
own-game-not-put-back = The game cannot be put back: { $reason }.
own-game-name-taken = There is a game called “{ $name }” already.
own-game-name-try = A folder cannot have that name. Try “{ $usable }”.
own-game-name-unusable = A folder cannot have that name. Try letters and numbers.
# The name of a copy of a game. It names a folder.
own-game-copy-name = { $name } copy
own-game-folder = The folder is { $path }
own-game-needed-for-tasks = Tasks need a game of your own. Save a change to this one, or make a new one in My games.

## The files of one game.

own-file-name-unusable = A file cannot have that name. Try one like `maps`.
own-file-name-taken = This game has `{ $name }` already.
own-file-in-use = The rules use `{ $name }`. First take out the `require` for it, and save.
own-file-not-moved = `{ $name }` cannot be moved: { $reason }.
own-file-renamed = There is another `{ $name }`, so this one is now `{ $new_name }`.
own-file-unreadable = `{ $name }` cannot be read.
# $names lists pictures' files. A line of Lua follows.
own-file-pictures-added = This game now has { $names }. In the rules, write:
# A comment in a Lua file, on one line.
own-file-picture-comment = To use your picture, take the -- off the next line.
