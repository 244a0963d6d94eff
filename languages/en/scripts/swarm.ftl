## scripts/modes/swarm.lua

lua-swarm-label = Swarm
lua-swarm-summary = Last the night. You zap the nearest bat by yourself, and each level brings an upgrade to choose.
lua-swarm-comment-seconds = seconds
lua-swarm-comment-where-the-bolts-of = where the bolts of this step have struck
lua-swarm-comment-bolts-that-each-can = bolts that each can take
lua-swarm-comment-a-monster-comes-from = A monster comes from just out of sight, if there is board there.
lua-swarm-comment-only-monsters-hurt-you = Only monsters hurt you.
lua-swarm-text-swarm = Swarm
lua-swarm-text-one-more-bolt = ⚡ One more bolt
lua-swarm-text-zap-more-often = ⏱️ Zap more often
lua-swarm-text-zap-from-further-off = 🎯 Zap from further off
lua-swarm-text-pull-gems-from-further = 🧲 Pull gems from further off
lua-swarm-text-two-more-hearts = ❤️ Two more hearts
lua-swarm-text-level-level = Level { $level }!
lua-swarm-text-you-lasted-the-night = You lasted the night
lua-swarm-text-level = Level
lua-swarm-name-gem = gem
lua-swarm-name-bat = bat
lua-swarm-name-ogre = ogre
