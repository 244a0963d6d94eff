unmet-no-such-name = 现在还没有 `{ $name }`。
unmet-speed-in-turns = 这个游戏是回合制的，所以它的速度不是数字。
unmet-snake-died = { $cause ->
    [wall] 检查这个目标时，蛇在第 { $step } 步撞到了墙。
    [self] 检查这个目标时，蛇在第 { $step } 步咬到了自己。
    [snake] 检查这个目标时，蛇在第 { $step } 步撞到了另一条蛇。
   *[other] 检查这个目标时，蛇在第 { $step } 步死了（原因是 `{ $cause }`）。
  }
unmet-game-ended = 检查这个目标时，游戏在第 { $step } 步就结束了。
unmet-out-of-reach = 蛇没能走到 `{ $name }` 那里。
unmet-nothing-asked = 游戏没有用 `game:ask` 提问。
unmet-no-food = 现在还没有叫 `{ $name }` 的食物。
unmet-no-creature-or-tile = 现在还没有叫 `{ $name }` 的生物或地块。
unmet-no-key = 现在还没有叫 `{ $name }` 的按键。
unmet-no-choice = 现在还没有叫 `{ $name }` 的选项。

goals-file-empty = 这个文件里没有目标。每个目标都用 `goal {"{"}` 开头。
goals-file-goal-in-check = 不能在 `check` 里面添加目标。
goals-file-too-many = 目标太多了：最多 { $limit } 个。
goals-file-no-play = 要用 `play` 的检查，开头得写成 `check = function(play)`。
goals-file-no-table = 目标要写在大括号里，比如 { $example }。
goals-file-no-title = 目标的第一项是标题，比如 { $example }。
goals-file-no-check = 目标需要一个用来检查的函数，比如 { $example }。
goals-file-value-without-name = 标题后面的每个值都要有名字，比如 { $example }。
goals-file-example = `goal {"{"} "蛇跑得快", check = function() return rules.speed > 10 end {"}"}`
goals-file-long-set-up = 这个目标里的食物、按键和移动太多了：一共最多 { $limit } 个。
goals-file-unknown-name = 目标里没有 `{ $name }` 这一项。
goals-file-long-check = 这个检查玩得太久了：最多 { $limit } 步。
goals-file-added-lua = 这里添加的 Lua 代码有错。
