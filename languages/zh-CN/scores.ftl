figure-score = 分数
figure-best = 最高分
figure-speed = 速度
figure-steps = 步数
figure-length = 长度
figure-with-value = { $name } { $value }
figure-why-score = 为什么是这个分数？
figure-why-speed = 为什么是这个速度？
figure-why-length = 为什么是这个长度？
figure-best-score = 最高分 { $score }
figure-best-another-day = 其他日子的最高分：{ $score }
figure-best-other-rules = 其他规则下的最高分：{ $score }
figure-no-record = 这一局不计入最高分
figure-no-record-short = 不计最高分
figure-name-and-title = { $name }：{ $title }
figure-mods = 模组：{ $mods }

standings-you = 你
standings-first-player = 玩家 1
standings-more = 还有 { $count } 条蛇
standings-out = { $snake }（已出局）
standings-you-win = 你赢了！
standings-you-win-on-points = 按分数算，你赢了！
standings-winner = { $name }赢了！
standings-winner-on-points = 按分数算，{ $name }赢了！
standings-draw = 平局：{ $names }
standings-draw-on-points = 按分数算是平局：{ $names }
standings-wide-draw = { $count } 条蛇打成平局
standings-wide-draw-on-points = 按分数算，{ $count } 条蛇打成平局

verdict-game-over = 游戏结束
verdict-won = 你赢了！
verdict-why = 这一局为什么结束了？
verdict-new-best = 新的最高分！
verdict-practice = 练习不计入最高分
verdict-play-again = 再来一局
verdict-undo = 撤销上一步

legend-deadly = 致命
legend-solid = 实心
legend-entry = { $name }：{ $note }

daily-date = { $year } 年 { $month } 月 { $day } 日
daily-best = 今天的最高分是 { $score }。
daily-no-score = 今天还没有分数。
daily-run = 已经连续玩了 { $days } 天。
daily-own-mod = 你自己选的：{ $summary }
