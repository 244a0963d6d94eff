### Why a rules file or a picture cannot be found or used. $reason is one of the system's errors in common.ftl.

## A rules file that cannot be loaded.

source-missing = This file is missing. Save it again.
source-unreadable = This file cannot be read: { $reason }.
source-too-big = This file is too big: the limit is { $limit } KB.
source-rich-text = This file was saved as rich text. Save it as plain text.
source-compiled = This is compiled Lua. A rules file must be plain text.
source-replay = This is a replay, not a rules file. Open it as a replay to see the game in it.
source-not-utf8 = Some characters here cannot be read. Save the file as UTF-8.

## Rules that were not found.

source-hidden-ending = There is no `{ $wanted }`, but there is `{ $found }`. Save it as plain text, named `{ $wanted }`.
source-unknown = There are no rules called `{ $path }`.

## A picture that cannot be shown. Each follows a sentence that has named it.

bad-picture-missing = There is no such picture in the game's folder. Drop it on the game to put it there.
bad-picture-capitals = Capitals matter, and the picture is called "{ $name }".
bad-picture-hidden-ending = The picture's whole name is "{ $name }". Your computer may hide the last ending.
bad-picture-other-ending = The picture has another ending. Write "{ $name }".
bad-picture-misspelt = There is no such picture. Did you mean "{ $name }"?
bad-picture-outside-folder = A picture must be in the game's folder. Drop it on the game, and write only its name.
bad-picture-unreadable = The picture cannot be read: { $reason }.
bad-picture-other-format = The picture was saved as { $format }. Open it, and export it as JPEG or PNG.
bad-picture-not-a-picture = That is not a picture. Use a PNG or a JPEG, whose name ends in .png, .jpg or .jpeg.
bad-picture-damaged = The picture is damaged. Save or copy it again.
bad-picture-too-many-bytes = The picture is too big: the limit is { $limit } MB.
bad-picture-too-many-pixels = The picture is too big: the limit is { $limit } million pixels.
bad-picture-too-many = There are too many pictures: the limit is { $limit }.
