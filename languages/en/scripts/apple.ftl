## scripts/modes/apple.lua

lua-apple-label = Apple
lua-apple-summary = It starts at a stroll, and every apple makes it a little faster.
lua-apple-text-apple = Apple
lua-apple-name-apple = apple
