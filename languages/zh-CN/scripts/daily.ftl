## scripts/modes/daily.lua

lua-daily-label = 每日挑战
lua-daily-summary = 大家玩同一局，用同一组模组，每天都换新的。
lua-daily-comment-so-math-random-gives = 这样 math.random 今天给每个人的数都一样
lua-daily-comment-the-day-gets-one = 每天从每个列表里各选一个模组。
lua-daily-text-daily = 每日挑战
