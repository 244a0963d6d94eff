## scripts/modes/arena.lua

lua-arena-label = 竞技场
lua-arena-summary = 四条蛇比赛，规则和 Battlesnake 差不多。活到最后的获胜。
lua-arena-comment-unlike-battlesnake-the-snakes = 和 Battlesnake 不同的是：蛇总是从四个角出发，不能掉头撞自己的脖子，
lua-arena-comment-and-the-game-ends = 你一死游戏就结束。空格子很少时，食物可能出现在蛇头旁边。
lua-arena-comment-steps-that-a-snake = 蛇不吃东西能走几步
lua-arena-comment-of-a-new-apple = 每一步出现新苹果的机会
lua-arena-comment-on-start-and-on = 食物由 on_start 和 on_step 来放
lua-arena-comment-it-grows-a-snake = 蛇要晚一步才变长，写在 on_eat 里
lua-arena-comment-food-under-this-steps = 这一步里，蛇头相撞的格子上的食物
lua-arena-comment-each-snake-starts-coiled = 每条蛇一开始都盘在一格里，走两步就有一个苹果。正中间还有一个。
lua-arena-comment-a-snake-that-leaves = 出了棋盘或者饿死的蛇，不会挡路。
lua-arena-comment-the-longer-snake-wins = 蛇头相撞时，长的那条赢。一样长就都死。
lua-arena-comment-a-dying-snakes-tail = 快死的蛇，蛇尾还会往前挪。
lua-arena-comment-food-under-a-head = 蛇头相撞的格子上的食物会被吃掉，就算谁也没活下来。
lua-arena-comment-in-case-a-mod = 万一有模组再给它一条命
lua-arena-text-arena = 竞技场
lua-arena-text-health = 体力
lua-arena-text-the-last-snake-standing = 你活到了最后
lua-arena-name-apple = 苹果
lua-arena-name-cobra = 眼镜蛇
lua-arena-name-mamba = 曼巴蛇
lua-arena-name-viper = 蝰蛇
lua-arena-name-hunger = 饥饿
