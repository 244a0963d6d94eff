## scripts/mods/arrow.lua

lua-arrow-label = 箭头
lua-arrow-summary = 每次转弯都留下一个箭头，谁走上去都得跟着转。
lua-arrow-comment-that-an-arrow-lasts = 箭头能留几步
lua-arrow-comment-each-tile-is-named = 每种地块的名字，就是它指的方向。
lua-arrow-name-up = 向上
lua-arrow-name-down = 向下
lua-arrow-name-left = 向左
lua-arrow-name-right = 向右

## scripts/mods/blaster.lua

lua-blaster-label = 射击
lua-blaster-summary = 射击外星人。每打一发，蛇尾就少一格。
lua-blaster-comment-for-the-second-third = 给第二、第三、第四个玩家用
lua-blaster-comment-as-the-seats-are = 和分配座位的顺序一样
lua-blaster-name-fire = 开火
lua-blaster-name-alien = 外星人
lua-blaster-name-shot = 子弹
lua-blaster-name-bang = 爆炸

## scripts/mods/bonus.lua

lua-bonus-label = 奖品
lua-bonus-summary = 每吃五次就出现一个奖品，它只停留 20 步。
lua-bonus-name-prize = 奖品

## scripts/mods/borderless.lua

lua-borderless-label = 穿墙
lua-borderless-summary = 边是通的：从一边出去，从另一边回来。

## scripts/mods/bricks.lua

lua-bricks-label = 砖块
lua-bricks-summary = 每吃两次，就多出一块墙。
lua-bricks-name-brick = 砖块

## scripts/mods/bridge.lua

lua-bridge-label = 小桥
lua-bridge-summary = 吃过食物的地方会留下桥，蛇可以从桥上跨过自己。
lua-bridge-comment-that-a-bridge-lasts = 桥能留几步
lua-bridge-name-bridge = 桥

## scripts/mods/cheese.lua

lua-cheese-label = 奶酪
lua-cheese-summary = 蛇身每隔一格就有一个洞，蛇头可以从洞里钻过去。

## scripts/mods/combo.lua

lua-combo-label = 连击
lua-combo-summary = 一个接一个快速地吃，得分就会成倍增加。
lua-combo-comment-steps-between-meals-and = 两次之间最多隔几步，最多翻几倍
lua-combo-comment-what-the-next-meal = 下一次要翻的倍数，时间越少就画得越小。

## scripts/mods/dimension.lua

lua-dimension-label = 双世界
lua-dimension-summary = 两个棋盘叠在一起。吃一次就换到另一个，留在那边的东西会变淡，也伤不到你。
lua-dimension-comment-for-each-cell-the = 记下每一格：你上次经过它时，在哪个棋盘上
lua-dimension-comment-how-many-more-foods = 这个棋盘的食物比另一个多几个
lua-dimension-comment-food-with-no-weight = weight 是 0 的食物，比如钥匙和奖品，两个棋盘上都有。

## scripts/mods/fast.lua

lua-fast-label = 快速
lua-fast-summary = 游戏的速度变成一倍半。

## scripts/mods/feast.lua

lua-feast-label = 大餐
lua-feast-summary = 食物变成五倍那么多。
lua-feast-text-this-game-has-no = 这个游戏没有多余的食物

## scripts/mods/gate.lua

lua-gate-label = 闸门
lua-gate-summary = 吃了食物会留下闸门。顺着箭头穿过去有奖，从别的方向走就会撞上。
lua-gate-comment-the-prize-and-how = 奖励几分，闸门能留几步
lua-gate-comment-its-cell-settles-the = 闸门朝哪边，由它所在的格子决定，所以什么都不用记。
lua-gate-name-gate = 闸门

## scripts/mods/ghosts.lua

lua-ghosts-label = 幽灵
lua-ghosts-summary = 幽灵会追你。吃到闪电，你就能反过来吃它们。
lua-ghosts-comment-steps = 步
lua-ghosts-comment-steps-left = 还剩几步
lua-ghosts-comment-nil-brings-back-the = 设成 nil，就变回这个文件开头的那种幽灵
lua-ghosts-name-ghost = 幽灵
lua-ghosts-name-bolt = 闪电

## scripts/mods/hotdog.lua

lua-hotdog-label = 热狗
lua-hotdog-summary = 蛇身两边会长出面包，它和墙一样硬。
lua-hotdog-comment-cells-at-the-front = 前面有几格露在面包外面
lua-hotdog-comment-each-piece-of-bun = 每块面包都留到蛇尾过去为止。
lua-hotdog-name-bun = 面包

## scripts/mods/keys.lua

lua-keys-label = 钥匙
lua-keys-summary = 食物锁在方块里，拿到钥匙才能打开。
lua-keys-comment-the-key-and-then = 先是钥匙，然后是它放出来的食物
lua-keys-name-lock = 锁
lua-keys-name-key = 钥匙

## scripts/mods/large.lua

lua-large-label = 大棋盘
lua-large-summary = 棋盘更大，再长的蛇也放得下。
lua-large-comment-the-largest-that-a = 棋盘最大只能这么大
lua-large-text-a-board-that-is = 画出来的棋盘不能改大小

## scripts/mods/light.lua

lua-light-label = 灯光
lua-light-summary = 四周一片漆黑，只有蛇头发光。吃了食物，光会重新变亮。
lua-light-comment-cells = 格
lua-light-comment-cells-a-step = 每步缩小几格
lua-light-comment-food-twinkles-in-the = 食物会在黑暗里闪光，别的蛇的蛇头也会。

## scripts/mods/lives.lua

lua-lives-label = 三条命
lua-lives-summary = 每个玩家有三条命。
lua-lives-comment-a-file-that-requires = 用 require 加载这个文件时，可以写 `lives = 5`
lua-lives-comment-in-case-there-is = 万一还有下一个回合
lua-lives-text-last-life = 最后一条命！
lua-lives-text-count-lives-left = 还剩 { $count } 条命
lua-lives-text-lives = 生命

## scripts/mods/magnet.lua

lua-magnet-label = 磁铁
lua-magnet-summary = 食物会被吸向蛇头。
lua-magnet-comment-it-is-pulled-to = 食物被吸到嘴边，也就是前面一格。坏食物留在原地。

## scripts/mods/mines.lua

lua-mines-label = 地雷
lua-mines-summary = 吃了食物会留下地雷。你从旁边经过，它很快就会爆炸。
lua-mines-comment-steps-and-cells-each = 几步后爆炸，每个方向炸几格
lua-mines-name-mine = 地雷
lua-mines-name-lit-mine = 点着的地雷
lua-mines-name-blast = 爆炸

## scripts/mods/mirror.lua

lua-mirror-label = 镜子
lua-mirror-summary = 另一条蛇像镜子一样跟着你动。它吃到的，也算你的分。
lua-mirror-comment-false-if-something-is = 如果有东西挡着，就是 false
lua-mirror-comment-it-may-be-new = 它可能刚出现，可能死了，也可能有规则挪动了你们。没有空位时，它就先消失。
lua-mirror-name-mirror = 镜像
lua-mirror-name-no-room = 没有空位

## scripts/mods/mouse.lua

lua-mouse-label = 鼠标
lua-mouse-summary = 鼠标指到哪里，或者你点到哪里，蛇就往哪里走。
lua-mouse-comment-the-cell-to-go = 要去的格子
lua-mouse-comment-where-the-pointer-was = 鼠标刚才在哪里
lua-mouse-comment-how-far-from-the = 走一步以后，蛇头离目标有多远。如果这一步会撞上，就返回 nil。
lua-mouse-comment-a-key-takes-over = 按了键就听按键的，直到鼠标再动

## scripts/mods/peaceful.lua

lua-peaceful-label = 和平
lua-peaceful-summary = 怎么都不会死：碰到东西就穿过去，到了边上就停下来等。

## scripts/mods/poison.lua

lua-poison-label = 毒果
lua-poison-summary = 吃了坏果子，会有一阵子控制不了方向。
lua-poison-comment-a-dizzy-snake-staggers = 晕了的蛇会乱走，但躲得开的东西它不会撞。
lua-poison-name-poison = 毒果

## scripts/mods/portal.lua

lua-portal-label = 传送门
lua-portal-summary = 食物成对出现：从一个进去，从另一个出来。
lua-portal-comment-a-snake-eats-at = 蛇是在出口吃到食物的，所以把真的食物挪到出口，让复制品换到它的位置。

## scripts/mods/rainbow.lua

lua-rainbow-label = 彩虹
lua-rainbow-summary = 一条彩色条纹的蛇，每吃一次就唱一个更高的音。

## scripts/mods/royale.lua

lua-royale-label = 缩圈
lua-royale-summary = 安全的地方越来越小。
lua-royale-comment-steps-steps-and-cells = 步数、步数、格数
lua-royale-name-embers = 余火
lua-royale-name-lava = 岩浆

## scripts/mods/shield.lua

lua-shield-label = 盾牌
lua-shield-summary = 食物只能从某些方向吃到。

## scripts/mods/slow.lua

lua-slow-label = 慢速
lua-slow-summary = 游戏的速度变成三分之二。

## scripts/mods/small.lua

lua-small-label = 小棋盘
lua-small-summary = 棋盘更小，食物近了，墙也近了。
lua-small-text-a-board-that-is = 画出来的棋盘不能改大小

## scripts/mods/sokoban.lua

lua-sokoban-label = 推箱子
lua-sokoban-summary = 把箱子推到目的地，就能得到食物。
lua-sokoban-comment-the-food-that-a = 推箱子换来的食物
lua-sokoban-comment-a-crate-that-is = 箱子撞到别的东西就会碎掉，然后出现一个新的。
lua-sokoban-name-crate = 箱子
lua-sokoban-name-goal = 目的地

## scripts/mods/statue.lua

lua-statue-label = 石像
lua-statue-summary = 每吃一次，就留下一座蛇身的石像，它会慢慢碎掉。
lua-statue-name-stone = 石头

## scripts/mods/timer.lua

lua-timer-label = 限时
lua-timer-summary = 看你 60 秒能得多少分。
lua-timer-comment-a-file-that-requires = 用 require 加载这个文件时，可以写 `time_limit = 30`
lua-timer-comment-the-last-seconds-in = 最后这几秒，钟会滴答响
lua-timer-text-time-is-up = 时间到！
lua-timer-text-time = 时间

## scripts/mods/twin.lua

lua-twin-label = 双头蛇
lua-twin-summary = 每吃一次，蛇头和蛇尾就对调。
lua-twin-comment-so-that-you-can = 这样你能看出蛇头等会儿在哪里

## scripts/mods/winged.lua

lua-winged-label = 翅膀
lua-winged-summary = 食物会飞，还会反弹。

## scripts/bots/sniffer.lua

lua-sniffer-label = 小馋猫
lua-sniffer-summary = 用 Lua 写的机器人：在安全的方向里，选离最早出现的食物最近的那个。
lua-sniffer-name-sniffer = 小馋猫
