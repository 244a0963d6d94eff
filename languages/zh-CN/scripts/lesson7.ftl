## scripts/lessons/lesson7.lua

lua-lesson7-label = 第 7 课
lua-lesson7-summary = 第 7 课：你自己的食物。这回代码由你来写。
lua-lesson7-caption = 第 7 课：你自己的食物
lua-lesson7-comment-a-food-has-a = 每种食物都有名字，还有一个表，写着它有什么用。
lua-lesson7-comment-write-your-foods-under = 把你的食物写在这一行下面。
lua-lesson7-text-pizza-party = 比萨派对
lua-lesson7-name-apple = 苹果
lua-lesson7-name-pizza = 比萨
lua-lesson7-name-sock = 袜子

lua-lesson7-task-1 = 加一种食物，名叫 `pizza`（比萨）
lua-lesson7-hint-1 = 写一行 `rules.foods.pizza = {"{"} points = 25 {"}"}`，然后保存。

lua-lesson7-task-2 = 让比萨值 25 分
lua-lesson7-hint-2 = 把 `points = 25` 写在它的大括号里：`rules.foods.pizza = {"{"} points = 25 {"}"}`。

lua-lesson7-task-3 = 给比萨配一张图片
lua-lesson7-hint-3 = 加一个英文逗号，再写上图片（`image`）：`rules.foods.pizza = {"{"} points = 25, image = "pizza" {"}"}`。

lua-lesson7-task-4 = 吃到比萨时，播放一个声音
lua-lesson7-hint-4 = 在比萨下面，写一行 `function rules.foods.pizza.on_eat() game:play("coin") end`。

lua-lesson7-task-5 = 发明一种有图片、会扣分的食物
lua-lesson7-hint-5 = 名字由你来起。比如一只袜子：`rules.foods.sock = {"{"} points = -10, image = "socks" {"}"}`。

lua-lesson7-reason-the-foods-are-names = 现在的食物有：`{ $own-names }`。
lua-lesson7-reason-with-a-weight-of = `weight` 是 0，比萨就永远不会出现。
lua-lesson7-reason-a-pizza-gave-points = 吃一个比萨得了 { $points } 分。
lua-lesson7-reason-there-is-no-food = 还没有名叫 `pizza` 的食物。
lua-lesson7-reason-the-pizza-has-no = 比萨还没有图片（`image`）。
lua-lesson7-reason-the-same-sounds-play = 没吃比萨的时候，也在播放同样的声音。
lua-lesson7-reason-eating-a-pizza-made = 吃到比萨时没有声音。
lua-lesson7-reason-no-new-food-takes = 还没有会扣分的新食物。
lua-lesson7-reason-name-takes-points-away = `{ $own-name }` 会扣分，可是还没有图片（`image`）。
