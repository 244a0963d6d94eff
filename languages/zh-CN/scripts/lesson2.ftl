## scripts/lessons/lesson2.lua

lua-lesson2-label = 第 2 课
lua-lesson2-summary = 第 2 课：表。把相关的值放在一起。
lua-lesson2-caption = 第 2 课：表
lua-lesson2-comment-a-table-gives-each = 表里的每个值都有名字。apple 是苹果，plum 是李子。
lua-lesson2-comment-its-share-of-the = 越大，出现得越多
lua-lesson2-comment-a-table-can-go = 表也能按数字查：0 分 "Hungry" 饿了，20 分 "Full" 饱了。
lua-lesson2-text-the-menu = 菜单
lua-lesson2-text-hungry = 饿了
lua-lesson2-text-full = 饱了
lua-lesson2-name-apple = 苹果
lua-lesson2-name-plum = 李子
lua-lesson2-name-star = 星星

lua-lesson2-task-1 = 让一个苹果值 3 分
lua-lesson2-hint-1 = 在苹果（`apple`）的大括号里，把 `points = 1` 改成 `points = 3`。

lua-lesson2-task-2 = 让蛇吃一个李子就长 5 格
lua-lesson2-hint-2 = 在李子（`plum`）的大括号里，把 `grow = 1,` 改成 `grow = 5,`。后面的英文逗号要留着。

lua-lesson2-task-3 = 让李子比苹果出现得多
lua-lesson2-hint-3 = `weight` 越大，出现得越多。苹果的是 1，所以给李子写 `weight = 9,`。

lua-lesson2-task-4 = 让值 20 分的星星出现
lua-lesson2-hint-4 = 以两个减号开头的行，Lua 会跳过。删掉 `rules.foods.star` 前面的 `--`。

lua-lesson2-task-5 = 到 5 分时，显示一句新的话
lua-lesson2-hint-5 = 在写着 `"Hungry"`（饿了）的那一行下面，加一行 `[5] = "Snack time",`。英文引号里的话，你也可以写中文。

lua-lesson2-reason-it-also-changes-in = 没吃东西的那一步，它也变了。
lua-lesson2-reason-an-apple-gave-points = 吃一个苹果得了 { $points } 分。
lua-lesson2-reason-a-plum-made-it = 一个李子让蛇长了 { $cells } 格。
lua-lesson2-reason-a-plums-weight-is = 李子的 `weight` 是 { $plum }，苹果的是 { $apple }。
lua-lesson2-reason-a-star-gave-points = 吃一颗星星得了 { $points } 分。
lua-lesson2-reason-with-a-weight-of = `weight` 是 0，星星就永远不会出现。
lua-lesson2-reason-at-5-points-no = 到了 5 分，没有显示新的话。
lua-lesson2-reason-words-shows-before-5 = 还没到 5 分，就显示了“{ $own-words }”。
