## scripts/modes/tiny.lua

lua-tiny-label = 迷你
lua-tiny-summary = 慢慢的，方方的，很简单，不计分。
lua-tiny-comment-a-step-takes-300 = 每步 300 毫秒
lua-tiny-text-tiny = 迷你
lua-tiny-name-dot = 小点
