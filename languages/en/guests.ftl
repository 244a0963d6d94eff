### About bots and goals, which look at a game without being part of its rules.

## Something that was refused. One of the first two sentences is followed by one of the others.

guest-goals-may = Goals may only look at the game, and play it with `play`.
guest-bot-may = A bot may only look, steer and choose its own colours.
guest-cannot-use = This cannot use `{ $code }`.
guest-cannot-change = This cannot change `{ $code }`.
guest-cannot-change-in-play = This cannot change `{ $code }` during play. Set it at the top of the file, or use `snake.color`.
guest-cannot-call = This cannot call a function of the rules.

## Bots that are brought to a game.

bot-file-not-a-bot = This file is not a bot: it has no `function rules.snake.bot(snake)`.
bot-file-not-its-own = This file only names a built-in bot. A league is for bots of your own: write `function rules.snake.bot(snake)`.
bot-file-plays = The bot `{ $name }` plays.
bot-file-no-place = There are more bots than this board holds. It has no place for { $names }.
bot-file-out = The bot `{ $name }` is out.
bot-file-ignored = A bot sets only its own colours, so this is ignored: { $names }.
# This is the last of the $names above.
bot-file-more-ignored = { $count } more
