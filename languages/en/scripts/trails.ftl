## scripts/modes/trails.lua

lua-trails-label = Trails
lua-trails-summary = Light cycles for up to four people. Bots ride until somebody steers in their place.
lua-trails-comment-cells-that-a-bot = cells that a bot looks along
lua-trails-comment-it-goes-straight-on = It goes straight on until that is blocked, or it feels like a change. Then it takes the longest run.
lua-trails-comment-once-every-person-is = Once every person is out, the bots finish the round in a hurry.
lua-trails-comment-so-its-tail-never = so its tail never moves
lua-trails-comment-for-the-scoreboard = for the scoreboard
lua-trails-text-trails = Trails
# The four players.
lua-trails-text-blue = Blue
lua-trails-text-gold = Gold
lua-trails-text-lime = Lime
lua-trails-text-pink = Pink
lua-trails-text-player-wins-the-match = { $player } wins the match
lua-trails-text-player-takes-the-round = { $player } takes the round
lua-trails-text-a-draw = A draw
lua-trails-name-apple = apple
lua-trails-name-gold = gold
lua-trails-name-lime = lime
lua-trails-name-pink = pink
