## scripts/modes/levels.lua

lua-levels-label = 闯关
lua-levels-summary = 一共八关，有三条命，还有奖品和对手。吃够数就能过关。
lua-levels-comment-where-to-start-try = 从第几关开始：试试 2 到 8
lua-levels-comment-a-file-that-requires = 用 require 加载这个文件时，写上 `level = 3` 就从第 3 关开始。
lua-levels-text-levels = 闯关
lua-levels-text-meadow = 草地
lua-levels-text-pillars = 石柱
lua-levels-text-two-fences = 两道篱笆
lua-levels-text-corners = 墙角
lua-levels-text-slalom = 绕桩
lua-levels-text-orchard = 果园
lua-levels-text-four-rooms = 四个房间
lua-levels-text-the-keep = 城堡
lua-levels-text-every-level-cleared = 全部通关
lua-levels-text-level-level-name = 第 { $level } 关：{ $name }
lua-levels-text-level = 关卡
lua-levels-text-level-of-count = { $level } / { $count }
lua-levels-text-to-eat = 还要吃
lua-levels-name-apple = 苹果
lua-levels-name-wall = 墙
lua-levels-name-viper = 蝰蛇
lua-levels-name-cobra = 眼镜蛇
lua-levels-name-mamba = 曼巴蛇
