doc-goal = 添加一个任务。最前面写它的标题。每个目标都会用学生的规则新开一局，种子是 1，然后依次执行 `score`、`feed`、`press` 和 `moves`。如果游戏中途结束，就不再往下执行。最后调用 `check`，它还可以接着玩。
doc-goal-check = 目标完成了就返回 `true`。它可以查看 `rules`、`game`、`grid` 和 `snake`，也可以用 `play` 来玩这一局。在 `false` 后面再返回一段文字，可以告诉学生为什么没完成。返回的次数是 0，也算作 `false`。
doc-goal-hint = 学生需要时可以查看的提示。代码要写在两个反引号中间。
doc-goal-score = 蛇一开始的分数。
doc-goal-feed = 检查之前先吃哪些食物，写它们的名字，效果和 `play:feed` 一样。
doc-goal-press = 检查之前先按哪些按键，每步按一个，效果和 `play:press` 一样。
doc-goal-moves = 检查之前先走哪几步，效果和 `play:move` 一样。

doc-game-over = 这一局是不是已经结束了，不论输赢。只能在目标里用。
doc-game-won = 这一局是不是以胜利结束的。只能在目标里用。
doc-game-events = 到现在为止发生过的所有事件，按先后排列。每个事件都有 `step` 和 `kind`，其余的内容请看[事件表](#events-in-a-goal)。只能在目标里用。
doc-game-said = 到现在为止显示过的横幅：`game:say` 说过的每句话，还有达到一定分数时显示的每句话。只能在目标里用。
doc-game-shown = `game:show` 正在显示的内容，键名是它的标签。每个值都是文字。只能在目标里用。
doc-game-played = 到现在为止 `game:play` 播放过的声音的名字。用音符写的曲子记作 `"notes"`。只能在目标里用。

doc-play = `check` 会收到 `play`，用它可以比较前后的变化。凡是会让游戏往前走的函数，游戏一结束就会停下，并返回 `false`。
doc-play-feed = 在蛇头前面放一个食物，再让蛇走上去。前面有东西挡着，蛇会先转弯；它不吃别的食物，生物也不会伤害它。如果蛇被困住了，就返回 `false`。
doc-play-wait = 让游戏走几步，蛇不会有危险。它停在原地，生物也不会伤害它。
doc-play-press = 按着这个按键走一步：可以写 `rules.keys` 里的名字，也可以写一个方向。挡在蛇前面的食物会先被拿开。
doc-play-answer = 走一步，并在打开的菜单里选这一项：可以写它的文字，也可以写它是第几项。这时蛇在原地等着。用别的函数往前走时，都会选第一项。
doc-play-click = 走一步，同时指着这个格子点击一下。这时蛇在原地等着。
doc-play-move = 像玩家一样走几步，每步一个字母：`U`（上）、`D`（下）、`L`（左）或 `R`（右）。`.` 表示这一步不按键，如果学生写了机器人，就由它来控制。蛇遇到食物就吃，遇到障碍就撞。
doc-play-meet = 在蛇头前面放一个生物或地块，再让蛇走上去。这时所有生物都不动。
doc-play-set-score = 把蛇的分数设成这个数，再重新算一遍速度和要显示的话。游戏不会往前走。
doc-play-count = 这一类[事件](#events-in-a-goal)发生过几次；如果你写了名字或文字，就只数相符的。发生在对手身上的不算。
doc-play-restart = 用学生的规则新开一局，之前的事件都清空。不指定种子的话，种子就是 1。
doc-play-restart-with = 在学生的代码后面接上你自己的 Lua，再新开一局，看看他们的规则遇到没见过的情况会怎样。
doc-play-restart-as-bot = 像联赛那样开一局：用经典模式，学生的文件只当机器人用。
