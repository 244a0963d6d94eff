## scripts/modes/trails.lua

lua-trails-label = 光轨
lua-trails-summary = 光轮摩托，最多四个人玩。没人操作的车，先由机器人来骑。
lua-trails-comment-cells-that-a-bot = 机器人往前看几格
lua-trails-comment-it-goes-straight-on = 它一直往前走，直到被挡住，或者想换个方向。这时它选最长的那条路。
lua-trails-comment-once-every-person-is = 等所有人都出局了，机器人就赶快比完这个回合。
lua-trails-comment-so-its-tail-never = 这样蛇尾就永远不动
lua-trails-comment-for-the-scoreboard = 给记分牌用
lua-trails-text-trails = 光轨
lua-trails-text-blue = 小蓝
lua-trails-text-gold = 小金
lua-trails-text-lime = 小绿
lua-trails-text-pink = 小粉
lua-trails-text-player-wins-the-match = { $player }赢得了比赛
lua-trails-text-player-takes-the-round = { $player }赢了这个回合
lua-trails-text-a-draw = 平局
lua-trails-name-apple = 苹果
lua-trails-name-gold = 小金
lua-trails-name-lime = 小绿
lua-trails-name-pink = 小粉
