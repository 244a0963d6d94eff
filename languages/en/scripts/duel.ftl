## scripts/modes/duel.lua

lua-duel-label = Duel
lua-duel-summary = Two people share a keyboard or a screen. The first to take three rounds wins.
lua-duel-comment-the-scoreboard-counts-rounds = The scoreboard counts rounds, whatever points a mod gives.
lua-duel-comment-a-mods-on-step = A mod's `on_step` comes after ours, and must not end the game by killing both.
lua-duel-text-duel = Duel
# The two players.
lua-duel-text-green = Green
lua-duel-text-blue = Blue
lua-duel-text-player-wins-the-duel = { $player } wins the duel
lua-duel-text-player-takes-the-round = { $player } takes the round
lua-duel-text-a-draw = A draw
lua-duel-name-apple = apple
lua-duel-name-blue = blue
