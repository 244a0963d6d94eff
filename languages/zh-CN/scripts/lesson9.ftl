## scripts/lessons/lesson9.lua

lua-lesson9-label = 第 9 课
lua-lesson9-summary = 第 9 课：敌人。做一个追着你跑的幽灵。
lua-lesson9-caption = 第 9 课：敌人
lua-lesson9-comment-a-creature-is-like = 生物就像会动的食物。比如这只蜜蜂（bee）：
lua-lesson9-comment-write-your-ghost-under = 把你的幽灵写在这一行下面。
lua-lesson9-text-haunted = 幽灵出没
lua-lesson9-name-apple = 苹果
lua-lesson9-name-bee = 蜜蜂
lua-lesson9-name-ghost = 幽灵

lua-lesson9-task-1 = 在棋盘上放一个生物，名叫 `ghost`（幽灵）
lua-lesson9-hint-1 = 写一行 `rules.creatures.ghost = {"{"} count = 1 {"}"}`，然后保存。

lua-lesson9-task-2 = 给幽灵配一张图片
lua-lesson9-hint-2 = 在它下面，写一行 `rules.creatures.ghost.image = "ghost"`。

lua-lesson9-task-3 = 让幽灵来追你
lua-lesson9-hint-3 = 写一行 `rules.creatures.ghost.move = "chase"`。`"chase"` 的意思是“追”。

lua-lesson9-task-4 = 让它比你慢，你才有机会逃掉
lua-lesson9-hint-4 = 你每一步走 1 格。想让它只有你的一半快，就写 `rules.creatures.ghost.pace = 0.5`。

lua-lesson9-task-5 = 幽灵抓到你时，游戏结束
lua-lesson9-hint-5 = 写一行 `rules.creatures.ghost.deadly = true`。`deadly` 的意思是“致命的”。

lua-lesson9-task-6 = 每吃一次，就多来一个幽灵
lua-lesson9-hint-6 = 写一行 `function rules.on_eat() game:add_creature("ghost") end`。

lua-lesson9-reason-there-is-no-ghost = 棋盘上还没有 `ghost`。
lua-lesson9-reason-the-ghost-has-no = 幽灵还没有图片（`image`）。
lua-lesson9-reason-the-ghost-stopped-cells = 幽灵在离蛇 { $cells } 格的地方停住了。
lua-lesson9-reason-the-ghost-moves-but = 幽灵在动，可是没有朝蛇走。
lua-lesson9-reason-the-ghost-came-by = 幽灵过来了一下，又走开了。
lua-lesson9-reason-with-a-pace-of = `pace` 是 0，幽灵就永远不会动。
lua-lesson9-reason-the-ghosts-pace-is = 幽灵每一步走 { $ghost } 格，你每一步走 { $snake } 格。
lua-lesson9-reason-the-game-ended-before = 幽灵还没碰到蛇，游戏就结束了。
lua-lesson9-reason-the-ghost-caught-the = 幽灵抓到了蛇，这一局却算赢了。
lua-lesson9-reason-the-ghost-caught-the-snake = 幽灵抓到了蛇，游戏却还在继续。
lua-lesson9-reason-a-meal-brought-count = 吃一次，新来了 { $count } 个幽灵。
lua-lesson9-reason-ghosts-also-come-in = 没吃东西的那一步，也来了幽灵。
