## scripts/recipes/click.lua

lua-recipe_click-label = 点击
lua-recipe_click-summary = 点击：你点哪里，就在哪里放一个食物。
lua-recipe_click-caption = 你点哪里，就在哪里放一个食物。

## scripts/recipes/enemy.lua

lua-recipe_enemy-label = 敌人
lua-recipe_enemy-summary = 敌人：一个幽灵追着你跑。
lua-recipe_enemy-caption = 一个幽灵追着你跑。
lua-recipe_enemy-comment-moves-for-each-of = 你走一格，它走几格
lua-recipe_enemy-name-ghost = 幽灵

## scripts/recipes/food.lua

lua-recipe_food-label = 新食物
lua-recipe_food-summary = 新食物：一颗分数更高的樱桃。
lua-recipe_food-caption = 一颗分数更高的樱桃。
lua-recipe_food-comment-more-weight-comes-more = weight 越大，出现得越多
lua-recipe_food-name-cherry = 樱桃

## scripts/recipes/key.lua

lua-recipe_key-label = 自己的按键
lua-recipe_key-summary = 自己的按键：按 F，蛇头和蛇尾对调。
lua-recipe_key-caption = 按 F，蛇头和蛇尾对调。
lua-recipe_key-name-flip = 掉头

## scripts/recipes/lives.lua

lua-recipe_lives-label = 多条命
lua-recipe_lives-summary = 多条命：撞了一次，游戏还能继续。
lua-recipe_lives-caption = 撞了一次，游戏还能继续。
lua-recipe_lives-text-lives = 生命

## scripts/recipes/maze.lua

lua-recipe_maze-label = 迷宫
lua-recipe_maze-summary = 迷宫：每个 # 是一块墙，每个点号是一个空格子。
lua-recipe_maze-caption = 每个 # 是一块墙，每个点号是一个空格子。
lua-recipe_maze-name-wall = 墙

## scripts/recipes/menu.lua

lua-recipe_menu-label = 菜单
lua-recipe_menu-summary = 菜单：每吃三次，就选一个奖品。
lua-recipe_menu-caption = 每吃三次，就选一个奖品。
lua-recipe_menu-text-choose-a-prize = 选一个奖品
lua-recipe_menu-text-50-points = 50 分
lua-recipe_menu-text-a-shorter-tail = 尾巴变短

## scripts/recipes/picture.lua

lua-recipe_picture-label = 图片
lua-recipe_picture-summary = 图片：一个长得像比萨的食物。
lua-recipe_picture-caption = 一个长得像比萨的食物。
lua-recipe_picture-comment-for-a-photo-or = 想用自己的照片或图片，就把文件拖到窗口里。
lua-recipe_picture-name-pizza = 比萨

## scripts/recipes/rainbow.lua

lua-recipe_rainbow-label = 彩虹
lua-recipe_rainbow-summary = 彩虹：蛇身上有彩色的条纹。
lua-recipe_rainbow-caption = 蛇身上有彩色的条纹。

## scripts/recipes/shoot.lua

lua-recipe_shoot-label = 射击
lua-recipe_shoot-summary = 射击：按空格键发射子弹。
lua-recipe_shoot-caption = 按空格键发射子弹。
lua-recipe_shoot-name-fire = 开火
lua-recipe_shoot-name-shot = 子弹

## scripts/recipes/sound.lua

lua-recipe_sound-label = 声音
lua-recipe_sound-summary = 声音：每吃一次，就响起几个音符。
lua-recipe_sound-caption = 每吃一次，就响起几个音符。
lua-recipe_sound-comment-or-a-word-such = 也可以写一个词，比如 "coin"

## scripts/recipes/story.lua

lua-recipe_story-label = 故事
lua-recipe_story-summary = 故事：游戏开始前，先读几句话。
lua-recipe_story-caption = 游戏开始前，先读几句话。
lua-recipe_story-text-owl-the-moon-egg = 猫头鹰：月亮蛋不见了！
lua-recipe_story-text-snake-i-will-find = 小蛇：我去把它找回来。

## scripts/recipes/timer.lua

lua-recipe_timer-label = 倒计时
lua-recipe_timer-summary = 倒计时：时间用完，游戏就结束。
lua-recipe_timer-caption = 时间用完，游戏就结束。
lua-recipe_timer-text-seconds-left = 剩余秒数
lua-recipe_timer-text-time-is-up = 时间到！
