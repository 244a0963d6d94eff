## scripts/recipes/click.lua

lua-recipe_click-label = A click
lua-recipe_click-summary = A click: put a food wherever you click or tap.
lua-recipe_click-caption = put a food wherever you click or tap.

## scripts/recipes/enemy.lua

lua-recipe_enemy-label = An enemy
lua-recipe_enemy-summary = An enemy: a ghost chases you.
lua-recipe_enemy-caption = a ghost chases you.
lua-recipe_enemy-comment-moves-for-each-of = moves for each of yours
lua-recipe_enemy-name-ghost = ghost

## scripts/recipes/food.lua

lua-recipe_food-label = A new food
lua-recipe_food-summary = A new food: a cherry that is worth more.
lua-recipe_food-caption = a cherry that is worth more.
lua-recipe_food-comment-more-weight-comes-more = more weight comes more often
lua-recipe_food-name-cherry = cherry

## scripts/recipes/key.lua

lua-recipe_key-label = Your own key
lua-recipe_key-summary = Your own key: F swaps your head and tail.
lua-recipe_key-caption = F swaps your head and tail.
lua-recipe_key-name-flip = flip

## scripts/recipes/lives.lua

lua-recipe_lives-label = Lives
lua-recipe_lives-summary = Lives: a crash is not the end.
lua-recipe_lives-caption = a crash is not the end.
lua-recipe_lives-text-lives = Lives

## scripts/recipes/maze.lua

lua-recipe_maze-label = A maze
lua-recipe_maze-summary = A maze: each # is a wall, and each dot is free.
lua-recipe_maze-caption = each # is a wall, and each dot is free.
lua-recipe_maze-name-wall = wall

## scripts/recipes/menu.lua

lua-recipe_menu-label = A menu
lua-recipe_menu-summary = A menu: every third meal, you choose a prize.
lua-recipe_menu-caption = every third meal, you choose a prize.
lua-recipe_menu-text-choose-a-prize = Choose a prize
lua-recipe_menu-text-50-points = 50 points
lua-recipe_menu-text-a-shorter-tail = A shorter tail

## scripts/recipes/picture.lua

lua-recipe_picture-label = A picture
lua-recipe_picture-summary = A picture: a food that looks like a pizza.
lua-recipe_picture-caption = a food that looks like a pizza.
lua-recipe_picture-comment-for-a-photo-or = For a photo or an image of your own, drop its file on the window.
lua-recipe_picture-name-pizza = pizza

## scripts/recipes/rainbow.lua

lua-recipe_rainbow-label = A rainbow
lua-recipe_rainbow-summary = A rainbow: the snake has stripes of colour.
lua-recipe_rainbow-caption = the snake has stripes of colour.

## scripts/recipes/shoot.lua

lua-recipe_shoot-label = Shooting
lua-recipe_shoot-summary = Shooting: Space fires a shot.
lua-recipe_shoot-caption = Space fires a shot.
lua-recipe_shoot-name-fire = fire
lua-recipe_shoot-name-shot = shot

## scripts/recipes/sound.lua

lua-recipe_sound-label = A sound
lua-recipe_sound-summary = A sound: notes play at every meal.
lua-recipe_sound-caption = notes play at every meal.
lua-recipe_sound-comment-or-a-word-such = or a word, such as "coin"

## scripts/recipes/story.lua

lua-recipe_story-label = A story
lua-recipe_story-summary = A story: words to read before the game starts.
lua-recipe_story-caption = words to read before the game starts.
lua-recipe_story-text-owl-the-moon-egg = Owl: The Moon Egg is gone!
lua-recipe_story-text-snake-i-will-find = Snake: I will find it.

## scripts/recipes/timer.lua

lua-recipe_timer-label = A timer
lua-recipe_timer-summary = A timer: the game ends when the seconds run out.
lua-recipe_timer-caption = the game ends when the seconds run out.
lua-recipe_timer-text-seconds-left = Seconds left
lua-recipe_timer-text-time-is-up = Time is up!
