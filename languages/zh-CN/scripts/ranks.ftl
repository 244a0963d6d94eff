## scripts/modes/ranks.lua

lua-ranks-label = 等级
lua-ranks-summary = 食物分四个等级，出现的机会都一样。
lua-ranks-text-ranks = 等级
lua-ranks-name-orange = 橙色
lua-ranks-name-blue = 蓝色
lua-ranks-name-red = 红色
lua-ranks-name-black = 黑色
