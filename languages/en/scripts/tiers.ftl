## scripts/modes/tiers.lua

lua-tiers-label = Tiers
lua-tiers-summary = A huge board at high speed, and five verdicts on your score.
lua-tiers-comment-a-step-takes-60 = a step takes 60 ms
lua-tiers-comment-the-snake-grows-one = The snake grows one step after the meal.
lua-tiers-comment-harder-take-the-dashes = Harder: take the dashes off the next line to go faster with the score.
lua-tiers-comment-harder-take-the-dashes-off = Harder: take the dashes off the next four lines to shrink the board at every meal.
lua-tiers-text-tiers = Tiers
lua-tiers-text-just-hatched = Just hatched
lua-tiers-text-finding-your-way = Finding your way
lua-tiers-text-sharp-and-steady = Sharp and steady
lua-tiers-text-a-true-hunter = A true hunter
lua-tiers-text-the-stuff-of-legend = The stuff of legend
lua-tiers-name-crumb = crumb
