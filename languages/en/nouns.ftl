# What kind of thing a name belongs to, as in "`sped` is not a rule."

noun-play = the goal's `play`
noun-creature = a creature
noun-food = a food
noun-game = the game
noun-grid = the grid
noun-hit = a hit
noun-pen = a pen
noun-snake = a snake
noun-grid-setting = a grid setting
noun-side = a side
noun-tile-setting = a tile setting
noun-creature-setting = a creature setting
noun-food-setting = a food setting
noun-rule = a rule
noun-snake-setting = a snake setting
noun-rival-setting = a rival setting
