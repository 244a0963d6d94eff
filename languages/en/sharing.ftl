### Games on their way in and out: links, downloads, GIFs and handing in.

## Each of these is the $subject of the sentences below them.

bundle-this-link = This link
bundle-this-game = This game
bundle-this-file = This file
bundle-file-called = `{ $name }`
bundle-game-called = “{ $name }”

bundle-no-game = { $subject } holds no Moonsnake game.
bundle-cut = { $subject } is cut short. Ask for the whole of it again.
bundle-damaged = { $subject } is damaged. Ask for it again.
bundle-newer = { $subject } comes from a newer Moonsnake: its format is version { $version }. Update Moonsnake.
bundle-too-big = { $subject } is too big: the limit for a game is { $megabytes } MB.
bundle-too-many-files = { $subject } has too many files: the limit is { $limit }.
bundle-too-big-for-link = { $subject } is too big for a link. Download it instead.
bundle-file-too-big = { $subject } has a file that is too big, `{ $name }`: the limit is { $kilobytes } KB.
bundle-bad-name = { $subject } has a file with a name that cannot be used: `{ $name }`.
bundle-unreadable = { $subject } has a file that cannot be read: `{ $name }`.
bundle-no-rules = { $subject } has no `rules.lua` to start from.

## Opening a file or a link. $reason is a few words, such as "permission denied".

opening-unknown-kind = `{ $name }` cannot be opened. Moonsnake opens .lua, .zip and .replay files, pictures, links and saved pages.
# $fault is a whole sentence.
opening-unusable-picture = `{ $name }` cannot be used. { $fault }
opening-not-a-link = That is not a link to a Moonsnake game. Copy the link, and paste again.
opening-folder-without-rules = The folder `{ $name }` has no rules.lua.
opening-named-game-not-kept = “{ $name }” cannot be kept: { $reason }.
opening-game-not-kept = This game cannot be kept: { $reason }.
opening-games-added = Games added to My games: { $added }. There already: { $known }.
opening-game-added = This is in My games as “{ $name }”.
# The name of a game that came with none. It names a folder.
opening-unnamed-game = Shared game

## Sending a game. A sentence that ends in a file's name has no full stop.

sending-downloading = Downloading { $name }
sending-saved-as = Saved as { $path }
sending-link-copied = The link is copied. Paste it in a message.
sending-link-copied-without-page = The link is copied. Whoever gets it pastes it into Moonsnake.
sending-all-too-big = Your games are too big for one download. Download the largest with Share, and then delete them.
sending-games-left-out = The download lacks some games.
sending-needs-author = Type your name first, so that your teacher knows whose this is.
# These three name files, without their endings.
sending-all-games-name = Moonsnake games
sending-unnamed-game = game
sending-unnamed-work = work
# A comment in a Lua file, on one line.
sending-mod-is-off = This mod is switched off. Delete this file to switch it on.

## Making a GIF.

filming-nothing-played = There is nothing to show yet. Play a game first.
filming-rules-do-not-load = There is no GIF, because this replay's rules do not load.
filming-failed = The GIF cannot be made: { $error }.
# $saved is sending-saved-as or sending-downloading.
filming-shows-part = { $saved }. It shows steps { $first } to { $last } of { $steps }.
