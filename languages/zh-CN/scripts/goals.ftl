## The `goals.lua` of a lesson's copy

lua-goals-summary = 这个游戏带有某一课的任务。你自己的目标可以写在这一行下面。

## scripts/lessons/goals/first.lua

lua-first_goals-summary = 每个目标都是一项任务，完成了会自动打勾。
lua-first_goals-comment-its-check-plays-a = 它的 check 会新开一局来玩，再说出看到了什么。
lua-first_goals-comment-a-letter-is-a = 一个字母就是一步

lua-first_goals-task-1 = 可以穿过棋盘的边
lua-first_goals-hint-1 = 写上 `rules.walls = "wrap"`。

lua-first_goals-task-2 = 一根香蕉值 25 分
lua-first_goals-hint-2 = 在 `rules.foods` 里加一根香蕉，名字是 `banana`。

lua-first_goals-reason-the-snake-did-not = 蛇没有从另一边回来。
lua-first_goals-reason-it-gave-points = 吃了它，得了 { $points } 分。
