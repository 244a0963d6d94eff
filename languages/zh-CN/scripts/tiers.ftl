## scripts/modes/tiers.lua

lua-tiers-label = 段位
lua-tiers-summary = 棋盘很大，速度很快，按分数给你评五个段位。
lua-tiers-comment-a-step-takes-60 = 每步 60 毫秒
lua-tiers-comment-the-snake-grows-one = 吃到食物后，蛇要晚一步才变长。
lua-tiers-comment-harder-take-the-dashes = 加点难度：删掉下一行开头的两个减号，分数越高就越快。
lua-tiers-comment-harder-take-the-dashes-off = 加点难度：删掉下面四行开头的两个减号，每吃一次棋盘就缩小。
lua-tiers-text-tiers = 段位
lua-tiers-text-just-hatched = 刚刚破壳
lua-tiers-text-finding-your-way = 初窥门道
lua-tiers-text-sharp-and-steady = 又快又稳
lua-tiers-text-a-true-hunter = 真正的猎手
lua-tiers-text-the-stuff-of-legend = 一代传奇
lua-tiers-name-crumb = 面包屑
