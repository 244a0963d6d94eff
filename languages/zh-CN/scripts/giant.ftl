## scripts/modes/giant.lua

lua-giant-label = 大世界
lua-giant-summary = 比屏幕还大的世界。加速，截住对手，吃掉它们留下的东西。
lua-giant-comment-of-boosting-cost-one = 每加速这么多步，蛇尾就少一格
lua-giant-comment-the-chance-that-a = 对手忘了转弯的机会
lua-giant-comment-you-can-cross-your = 你可以穿过自己的身体。蛇头相撞时，长的那条赢。
lua-giant-comment-makes-room-for-the = 给碎块腾出地方
lua-giant-text-giant = 大世界
lua-giant-name-berry = 草莓
lua-giant-name-melon = 西瓜
lua-giant-name-scrap = 碎块
lua-giant-name-boost = 加速
lua-giant-name-adder = 蝮蛇
lua-giant-name-boa = 蚺蛇
lua-giant-name-cobra = 眼镜蛇
lua-giant-name-krait = 环蛇
lua-giant-name-mamba = 曼巴蛇
lua-giant-name-python = 蟒蛇
