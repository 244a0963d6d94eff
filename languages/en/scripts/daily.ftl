## scripts/modes/daily.lua

lua-daily-label = Daily
lua-daily-summary = One game and one mix of mods for everyone, new each day.
lua-daily-comment-so-math-random-gives = so math.random gives the same numbers to everyone today
lua-daily-comment-the-day-gets-one = The day gets one mod from each list.
lua-daily-text-daily = Daily
