guest-goals-may = 目标只能查看游戏，或者通过 `play` 来玩。
guest-bot-may = 机器人只能查看游戏、控制方向和选自己的颜色。
guest-cannot-use = 这里不能用 `{ $code }`。
guest-cannot-change = 这里不能修改 `{ $code }`。
guest-cannot-change-in-play = 游戏进行中不能修改 `{ $code }`。请在文件开头设置它，或者用 `snake.color`。
guest-cannot-call = 这里不能调用规则里的函数。

bot-file-not-a-bot = 这个文件不是机器人：里面没有 `function rules.snake.bot(snake)`。
bot-file-not-its-own = 这个文件只是选了一个内置机器人。联赛要用你自己写的机器人：请写 `function rules.snake.bot(snake)`。
bot-file-plays = 机器人 `{ $name }` 上场了。
bot-file-no-place = 机器人太多，棋盘放不下了。没能上场的有 { $names }。
bot-file-out = 机器人 `{ $name }` 出局了。
bot-file-ignored = 机器人只能设置自己的颜色，所以这些设置不起作用：{ $names }。
bot-file-more-ignored = 另外 { $count } 项
