### Saving: where a text went, and why a file cannot be read or written.
### $reason is a few words with no capital and no full stop, such as "permission denied".

storage-cannot-write = { $path } cannot be written: { $reason }.
storage-cannot-read = `{ $name }` cannot be read: { $reason }.
# These two are reasons. A tab is a browser's.
storage-reason-clash = another tab has just changed it
storage-reason-edits-not-kept = its unsaved edits cannot be kept

## Reports above the code. $failure is a whole sentence, and $version is like "v3".
## A sentence that ends in a path has no full stop, so that the path can be copied.

saving-replaced-text-kept = The text that this replaced is kept in { $path }
saving-typing-kept = What you had typed is kept as { $version }.
saving-draft-kept = Those edits are kept as { $version }.
saving-read-only = { $name } is read-only.
saving-copy-at-path = Your own copy is { $path }
saving-copy-in-my-games = Your own copy is in My games as “{ $game }”.
saving-copy-in-game = Your own copy is { $file } in “{ $game }”.
saving-not-loaded = { $name } is saved, but the rules have not loaded it.
saving-failed = Not saved. { $failure } Your text is still here.
saving-copy-failed = No copy can be made. { $failure } Your text is still here.
saving-history-failed = Versions last only until the window closes. { $failure }
saving-draft-failed = No draft of your typing can be kept, so save it. { $failure }
saving-not-restored = Not saved, as the newer text would be lost. { $failure } Ctrl+S saves anyway.
saving-unreadable = { $path } cannot be read.
saving-unsaved-kept = Your unsaved edits are kept in { $path }
# The text follows on the next line.
saving-unsaved-nowhere = Your unsaved edits cannot be written anywhere, so here they are:

## The file that holds `game.kept`.

kept-file-damaged = What this game keeps will last only until the window closes, because { $path } is damaged. Mend it, or delete it to start afresh.
kept-file-newer = What this game keeps will last only until the window closes, because { $path } comes from a newer Moonsnake. Update this one.
kept-file-unreadable = What this game keeps will last only until the window closes, because { $path } cannot be read: { $reason }.
kept-file-unwritable = What this game keeps will last only until the window closes, because { $path } cannot be written: { $reason }.

## The file that holds what was chosen in Options.

preferences-file-newer = The settings are from a newer Moonsnake, so they are left as they are and not used.
preferences-file-set-aside = The settings were damaged, and are set aside as { $path }
preferences-file-damaged = The settings in { $path } are damaged, and are not used.

## Replay files.

# The name of a replay's file, if its game's name will not do.
replay-file-unnamed = Replay
replay-file-too-long = This game is too long to record: the limit for a replay is { $megabytes } MB.
replay-file-too-big = `{ $name }` is too big: the limit for a replay is { $megabytes } MB.
replay-file-not-a-replay = `{ $name }` is not a Moonsnake replay, or is damaged.
replay-file-damaged = `{ $name }` is damaged, so the game in it cannot be shown. Ask for another copy.
replay-file-newer = `{ $name }` comes from a newer Moonsnake: its format is version { $version }, and this one reads up to { $known }. Update Moonsnake.
replay-file-missing = There is no replay called `{ $name }`.
replay-file-taken = `{ $name }` is there already and is not a replay. Record to another name.
replay-file-no-folder = `{ $name }` cannot be written: its folder does not exist.
replay-file-not-written = `{ $name }` cannot be written: { $reason }.
replay-file-not-deleted = The replay cannot be deleted: { $reason }.
