## scripts/rules.lua

lua-classic-label = 经典
lua-classic-summary = 经典贪吃蛇。改一改，保存，看看有什么变化。
lua-classic-comment-try-wrap-or-bounce = 试试 "wrap"（穿墙）或 "bounce"（反弹）
lua-classic-comment-try-10 = 试试 10
lua-classic-comment-more-weight-comes-more = weight 越大，出现得越多
lua-classic-comment-steps-a-second = 每秒走几步
lua-classic-text-classic = 经典
lua-classic-text-warming-up = 热热身
lua-classic-text-getting-good = 越来越棒
lua-classic-text-snake-charmer = 耍蛇高手
lua-classic-text-over-the-moon = 一飞冲天
lua-classic-name-apple = 苹果
lua-classic-name-orange = 橙子
lua-classic-name-plum = 李子
lua-classic-name-star = 星星
