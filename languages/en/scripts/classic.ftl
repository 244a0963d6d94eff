## scripts/rules.lua

lua-classic-label = Classic
lua-classic-summary = Classic Snake. Change something, save, and watch.
lua-classic-comment-try-wrap-or-bounce = try "wrap" or "bounce"
lua-classic-comment-try-10 = try 10
lua-classic-comment-more-weight-comes-more = more weight comes more often
lua-classic-comment-steps-a-second = steps a second
lua-classic-text-classic = Classic
lua-classic-text-warming-up = Warming up
lua-classic-text-getting-good = Getting good
lua-classic-text-snake-charmer = Snake charmer
lua-classic-text-over-the-moon = Over the moon
lua-classic-name-apple = apple
lua-classic-name-orange = orange
lua-classic-name-plum = plum
lua-classic-name-star = star
