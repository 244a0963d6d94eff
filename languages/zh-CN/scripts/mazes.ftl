## scripts/modes/mazes.lua

lua-mazes-label = 迷宫
lua-mazes-summary = 手机上的经典玩法：可以穿墙，有五个迷宫，还有限时奖品。
lua-mazes-comment-where-to-start-try = 从第几个开始：试试 2 到 5
lua-mazes-comment-the-box-with-a = 盒子，每一边都有一个门
lua-mazes-comment-the-tunnel = 隧道
lua-mazes-comment-the-mill = 风车
lua-mazes-comment-the-rails = 铁轨
lua-mazes-comment-the-flat = 公寓
lua-mazes-comment-a-file-that-requires = 用 require 加载这个文件时，写上 `maze = 3` 就从第 3 个迷宫开始。
lua-mazes-comment-so-that-a-maze = 这样你一改迷宫，棋盘马上就变。
lua-mazes-text-mazes = 迷宫
lua-mazes-text-maze-maze = 第 { $maze } 个迷宫
lua-mazes-text-maze = 迷宫
lua-mazes-text-maze-of-count = { $maze } / { $count }
lua-mazes-name-apple = 苹果
lua-mazes-name-wall = 墙
