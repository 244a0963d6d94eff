## scripts/lessons/lesson12.lua

lua-lesson12-label = 第 12 课
lua-lesson12-summary = 第 12 课：你自己的游戏。把学过的都用上。
lua-lesson12-caption = 第 12 课：你自己的游戏
lua-lesson12-comment-where-is-it-set = 故事发生在哪里？吃什么？怎样才算赢？
lua-lesson12-comment-write-your-game-under = 把你的游戏写在这一行下面。
lua-lesson12-text-my-game = 我的游戏
lua-lesson12-name-apple = 苹果
lua-lesson12-name-star = 星星
lua-lesson12-name-alien = 外星人
lua-lesson12-name-viper = 蝰蛇

lua-lesson12-task-1 = 给你的游戏起个名字
lua-lesson12-hint-1 = 改一改标题，比如 `rules.title = "Space worm"`。英文引号里的名字，你也可以写中文。

lua-lesson12-task-2 = 至少有两种食物，其中一种有图片
lua-lesson12-hint-2 = 像第 7 课那样加一种：`rules.foods.star = {"{"} points = 20, image = "star" {"}"}`。

lua-lesson12-task-3 = 加一种危险：生物、墙或者对手
lua-lesson12-hint-3 = 试试 `rules.creatures.alien = {"{"} count = 2, image = "alien", move = "wander", deadly = true {"}"}`。也可以加一个对手：`rules.rivals.viper = {"{"} bot = "careful" {"}"}`。

lua-lesson12-task-4 = 别让游戏一开始就结束
lua-lesson12-hint-4 = 让危险离起点远一些，再把 `game:finish` 放进 `if` 里。

lua-lesson12-task-5 = 吃到苹果时，让游戏里发生点什么
lua-lesson12-hint-5 = 试试 `function rules.on_eat(snake) game:play("coin") end`。也可以用 `game:say("Yum")`。

lua-lesson12-task-6 = 让玩家在 1000 分以内就能赢
lua-lesson12-hint-6 = 试试 `function rules.on_step() if snake.score >= 100 then game:finish("You win!", true) end end`。

lua-lesson12-reason-the-game-has-no = 游戏还没有标题。
lua-lesson12-reason-it-is-still-called = 它的名字还是 `"{ $own-title }"`。
lua-lesson12-reason-there-is-only-one = 现在只有一种食物。
lua-lesson12-reason-no-food-has-an = 还没有哪种食物有图片（`image`）。
lua-lesson12-reason-no-creature-block-of = 棋盘上没有出现生物、墙或者对手。
lua-lesson12-reason-the-snake-ran-into = 蛇撞上了 `{ $own-name }`，却一点事也没有。
lua-lesson12-reason-the-game-ends-with = 才吃第一口，游戏就结束了。
lua-lesson12-reason-three-apples-gave-only = 吃了三个苹果，除了加分和变长，什么也没发生。
lua-lesson12-reason-the-game-is-won = 什么都没做，第 { $step } 步就赢了。
lua-lesson12-reason-the-snake-ate-waited = 蛇吃了东西，等了一阵，也撞了各种东西，都没有赢。它不会按你自己加的按键。
lua-lesson12-reason-the-game-ended-at = 游戏在 { $score } 分时结束了，但不算赢。要算赢，得在 `game:finish` 里写上 `true`。
