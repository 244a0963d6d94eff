## scripts/modes/ranks.lua

lua-ranks-label = Ranks
lua-ranks-summary = Four ranks of food, each as likely as the next.
lua-ranks-text-ranks = Ranks
# Four foods, each named after its colour.
lua-ranks-name-orange = orange
lua-ranks-name-blue = blue
lua-ranks-name-red = red
lua-ranks-name-black = black
