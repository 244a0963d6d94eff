## scripts/modes/tiny.lua

lua-tiny-label = Tiny
lua-tiny-summary = Slow, square and simple, with no score.
lua-tiny-comment-a-step-takes-300 = a step takes 300 ms
lua-tiny-text-tiny = Tiny
lua-tiny-name-dot = dot
