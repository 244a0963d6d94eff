## scripts/modes/duel.lua

lua-duel-label = 对决
lua-duel-summary = 两个人共用一个键盘或屏幕。先赢三个回合的获胜。
lua-duel-comment-the-scoreboard-counts-rounds = 不管模组给了多少分，记分牌只数赢了几个回合。
lua-duel-comment-a-mods-on-step = 模组的 `on_step` 在我们的后面运行，不能让它把两条蛇都弄死而结束游戏。
lua-duel-text-duel = 对决
lua-duel-text-green = 小绿
lua-duel-text-blue = 小蓝
lua-duel-text-player-wins-the-duel = { $player }赢得了对决
lua-duel-text-player-takes-the-round = { $player }赢了这个回合
lua-duel-text-a-draw = 平局
lua-duel-name-apple = 苹果
lua-duel-name-blue = 小蓝
