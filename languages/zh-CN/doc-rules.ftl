doc-rule-title = 你的游戏叫什么名字，它会显示在窗口里。不设置的话，就显示文件名。
doc-rule-grid = 棋盘的大小和颜色。
doc-rule-snake = 你的蛇长什么样，从哪里出发。
doc-rule-speed-factor = 让游戏的速度变成 `rules.speed` 的几倍。不管 `rules.speed` 是在哪里设置的，它都有效。
doc-rule-tail-is-solid = 蛇尾会及时让开，所以你可以紧跟在它后面走。把这一项设成 `true`，跟得这么紧就算撞上了。
doc-rule-foods = 游戏里有哪几种食物。名字由你来起。
doc-rule-food-count = 食物的数量：棋盘上同时放几个。
doc-rule-show-score = 设成 `false`，就不显示分数和每次得的分。
doc-rule-music = 背景音乐：游戏进行时一遍遍播放的音符。写法和 `game:play` 一样，每秒播放五个。写 `""` 就没有声音。
doc-rule-tiles = 游戏里有哪几种地块。地块铺在格子上，比如一堵墙、一片草地。你可以用 `grid:set` 铺一块，也可以画一张地图。
doc-rule-rivals = 对手，也就是别的蛇。名字由你来起。每条蛇能用的设置都和 `rules.snake` 一样。
doc-rule-creatures = 游戏里有哪几种生物。生物会自己动，比如敌人、子弹。名字由你来起。
doc-rule-keys = 你自己的按键。先给它起个名字，再写明是哪个键：可以是字母、数字，也可以是 `"Space"`（空格键）、`"Enter"`（回车键）、`"Shift"` 这样的单词。按下它时，`rules.on_key` 会收到你起的名字。
doc-rule-seed = 种子能让每一局都一样：食物出现在同样的位置，`math.random` 也给出同样的随机数。写 `"daily"`，同一天里大家玩到的就是同一局。

doc-rule-speed = 游戏的速度是每秒走几步？可以写一个数字，也可以写一个函数，根据分数算出速度。写 `"turns"`，就是回合制：按一下键才走一步。
doc-rule-walls = 蛇碰到棋盘边上的墙会怎样？`"solid"` 会让你撞死。`"wrap"` 让你穿墙，从另一边出来。`"bounce"` 让你反弹，蛇头和蛇尾对调。`"stop"` 让你停住，等你转弯。
doc-rule-place-food = 新的食物放在哪里？请返回它的 `x, y`。如果那个格子被占了，游戏会另找一个空格子。
doc-rule-messages = 到多少分时显示什么话？写 `{"{"} [100] = "Good" {"}"}`，分数到 100 时就会显示“Good”，游戏结束时还会再显示一次。
doc-rule-steer = 这条蛇往哪个方向走？你会收到它想走的方向。返回另一个方向，就能让它改道。
doc-rule-next-cell = 蛇头接下来走到哪个格子？你会收到它前面的那个格子。返回另一个 `x, y`，它就跳到那里；返回 `snake.x, snake.y`，它就停在原地。
doc-rule-crash = 蛇快要撞死的时候会怎样？返回 `"die"` 就死掉，返回 `"pass"` 就穿过去，返回 `"stop"` 就停在原地。
doc-rule-eats = 这条蛇吃不吃面前的食物？返回 `false`，蛇头就从食物上面过去，不吃它。
doc-rule-paint = 蛇的这一节是什么颜色？蛇头是第 1 节，`x, y` 是这一节所在的格子。返回 `"transparent"`，这一节就变成透明的。

doc-rule-on-start = 每局开始时运行一次。这时蛇和第一批食物已经在棋盘上了。
doc-rule-on-load = 在 `on_start` 之后运行，以后你每保存一次，它就再运行一次。需要从头再来的东西，适合写在这里。
doc-rule-on-step = 每一步结束时运行。
doc-rule-on-eat = 蛇吃到食物后运行。这时分数已经加上了。
doc-rule-on-die = 蛇死掉时运行。死因可能是 `"wall"`（撞墙）、`"self"`（咬到自己）、`"snake"`（撞到别的蛇）、某种地块的名字，或者你传给 `snake:kill` 的那个词。
doc-rule-on-draw = 用来画画，每走一步、每保存一次都会运行。画出来的东西会一直留到它下次运行。
doc-rule-on-key = 每一步开始时，按过几个按键就运行几次。收到的按键是 `rules.keys` 里的名字，或者是 `"up"`、`"down"`、`"left"`、`"right"`（上、下、左、右）。
doc-rule-on-click = 每一步开始时，用鼠标或手指点击过几个格子就运行几次。
doc-rule-on-food = 每出现一个新食物就运行一次。你可以单独设置这个食物的 `label`、`color`、`image` 或 `points`。
doc-rule-on-meet = 生物和蛇、食物或别的生物走到同一个格子时运行。看 `other.is` 就知道它遇到了什么。运行完以后，致命的生物会马上杀死碰到的蛇头，除非你在这里把它拿走。

doc-grid-setting-width = 棋盘的宽度：从左到右有几个格子。
doc-grid-setting-height = 棋盘的高度：从上到下有几个格子。
doc-grid-setting-color = 棋盘的背景颜色。
doc-grid-setting-frame-color = 在棋盘四周画一圈这种颜色的边框。
doc-grid-setting-chequered = 棋盘的格子一深一浅，就像国际象棋的棋盘。设成 `false`，就只有一种颜色。
doc-grid-setting-view = 横竖都只显示这么多个格子，画面会跟着你的蛇走。棋盘比屏幕还大的时候可以用它。
doc-grid-setting-map = 用文字画出地图，一行文字就是一行格子。`.` 是空格子，`#` 是墙。要放别的地块、食物或生物，就写它的 `symbol`。地图有多大，棋盘就有多大。

doc-side-north = 碰到棋盘的上边会怎样。
doc-side-east = 碰到棋盘的右边会怎样。
doc-side-south = 碰到棋盘的下边会怎样。
doc-side-west = 碰到棋盘的左边会怎样。

doc-tile-setting-solid = 蛇碰到实心的地块就算撞上了。设成 `false`，蛇就能从上面滑过去。
doc-tile-setting-color = 地块的颜色。
doc-tile-setting-shape = 地块的形状。
doc-tile-setting-image = 用图片代替它的形状。可以是 `"🍕"` 这样的表情符号，可以是游戏文件夹里的图片，比如 `"me.png"`，也可以是像素画。
doc-tile-setting-symbol = 在地图 `rules.grid.map` 里，用哪个字符代表这种地块。
doc-tile-setting-lifetime = 过了这么多步，地块就会消失。不设置的话，它会一直在。

doc-snake-setting-length = 蛇一开始的长度是几格。如果太长放不下，它会先短一些，再边走边变长。
doc-snake-setting-direction = 蛇一开始朝哪个方向。
doc-snake-setting-x = 蛇头一开始在第几列。最左边是第 1 列。
doc-snake-setting-y = 蛇头一开始在第几行。最上面是第 1 行。
doc-snake-setting-color = 蛇身的颜色。写一个颜色列表，蛇身就有条纹了。
doc-snake-setting-head-color = 给蛇头换一种颜色。
doc-snake-setting-tail-color = 给蛇尾的最后一格换一种颜色。
doc-snake-setting-shape = 蛇的形状：画成光滑的一整条，或者每格画一个方块或圆。
doc-snake-setting-label = 有好几条蛇时，它在记分牌上叫什么。写 `""`，它就不上记分牌，也不能获胜。
doc-snake-setting-bot = 让电脑来控制这条蛇。可以写内置机器人的名字，也可以写一个函数，返回要走的方向。
doc-snake-setting-player = 让另一位玩家来控制这条蛇。最多可以四个人一起玩。第二个人用 W、A、S、D，第三个人用 I、J、K、L，第四个人用 T、F、G、H。
doc-snake-setting-image = 用图片当蛇头。可以是 `"🍕"` 这样的表情符号，可以是游戏文件夹里的图片，比如 `"me.png"`，也可以是像素画。
doc-snake-setting-pace = 这条蛇每一步走几格。写 0.5，它就每两步才走一格。
doc-snake-setting-keys = 这位玩家的按键：`up`、`down`、`left`、`right`，还有你自己起的名字。

doc-food-setting-points = 吃到这种食物得几分。写负数就是扣分。
doc-food-setting-grow = 吃到这种食物，蛇会变长几格。写负数就会变短。
doc-food-setting-weight = 这种食物出现的机会有多大。写 2 的食物，出现的机会是写 1 的两倍。写 0，它就只在你调用 `game:add_food` 时才出现。
doc-food-setting-color = 食物的颜色。不设置的话，游戏会替你选。
doc-food-setting-shape = 食物的形状。不设置的话，游戏会替你选。
doc-food-setting-image = 用图片代替它的形状。可以是 `"🍕"` 这样的表情符号，可以是游戏文件夹里的图片，比如 `"me.png"`，也可以是像素画。
doc-food-setting-size = 食物的大小：画出来有几格宽。不设置就是 1。不管看起来多大，蛇都要走到它所在的那一格才能吃到。
doc-food-setting-symbol = 在地图 `rules.grid.map` 里，用哪个字符代表这种食物。地图上的食物不算在 `rules.food_count` 里，吃掉以后也不会再出现。
doc-food-setting-meal = 如果它是钥匙这类捡起来的道具，就设成 `false`。这样它就不会算进 `snake.eaten`。
doc-food-setting-lifetime = 过了这么多步，食物就会消失。不设置的话，它会一直等着被吃掉。
doc-food-setting-on-eat = 这种食物被吃掉时运行，紧接着才运行 `rules.on_eat`。

doc-creature-setting-count = 这种生物的数量：游戏让棋盘上一直有几个。写 0，它们就只在你调用 `game:add_creature` 时才出现。
doc-creature-setting-move = 这种生物怎样移动。`"chase"` 是追最近的蛇头，`"flee"` 是躲开它。`"straight"` 是一直往前走，碰到棋盘的边或实心的地块就消失。也可以写一个函数，返回要走的方向；什么都不返回，它就不动。
doc-creature-setting-pace = 这种生物每一步走几格。写 0.5，它的速度就是你的一半。
doc-creature-setting-deadly = 这种生物是不是致命的：蛇头碰到致命的生物，蛇就会死。
doc-creature-setting-image = 用图片代替它的形状。可以是 `"🍕"` 这样的表情符号，可以是游戏文件夹里的图片，比如 `"me.png"`，也可以是像素画。
doc-creature-setting-color = 生物的颜色。
doc-creature-setting-shape = 生物的形状。
doc-creature-setting-size = 生物的大小：它有几格宽。不设置就是 1。写 3，以它为中心的 3×3 个格子都算碰到它；写 5，就是 5×5 个格子。墙只挡得住它的中心。
doc-creature-setting-symbol = 在地图 `rules.grid.map` 里，用哪个字符标出这种生物的起点。地图上的生物不算在它的 `count` 里。
doc-creature-setting-lifetime = 过了这么多步，生物就会消失。不设置的话，它会一直在。
