## scripts/modes/apple.lua

lua-apple-label = 苹果
lua-apple-summary = 开始时慢悠悠的，每吃一个苹果就快一点。
lua-apple-text-apple = 苹果
lua-apple-name-apple = 苹果
