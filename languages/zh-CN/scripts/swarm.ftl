## scripts/modes/swarm.lua

lua-swarm-label = 蝙蝠之夜
lua-swarm-summary = 撑过这一夜。你会自动电击最近的蝙蝠，每升一级还能选一项本领。
lua-swarm-comment-seconds = 秒
lua-swarm-comment-where-the-bolts-of = 这一步的闪电打中了哪些地方
lua-swarm-comment-bolts-that-each-can = 每种怪物能挨几道闪电
lua-swarm-comment-a-monster-comes-from = 怪物从刚好看不见的地方出来，只要那里还在棋盘上。
lua-swarm-comment-only-monsters-hurt-you = 只有怪物能伤到你。
lua-swarm-text-swarm = 蝙蝠之夜
lua-swarm-text-one-more-bolt = ⚡ 多一道闪电
lua-swarm-text-zap-more-often = ⏱️ 电得更勤
lua-swarm-text-zap-from-further-off = 🎯 电得更远
lua-swarm-text-pull-gems-from-further = 🧲 吸到更远的宝石
lua-swarm-text-two-more-hearts = ❤️ 多两颗心
lua-swarm-text-level-level = 升到 { $level } 级！
lua-swarm-text-you-lasted-the-night = 你撑过了这一夜
lua-swarm-text-level = 等级
lua-swarm-name-gem = 宝石
lua-swarm-name-bat = 蝙蝠
lua-swarm-name-ogre = 巨怪
