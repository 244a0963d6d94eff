## scripts/lessons/lesson10.lua

lua-lesson10-label = Lesson 10
lua-lesson10-summary = Lesson 10: a key. Give the snake a laser.
lua-lesson10-caption = Lesson 10: a key
lua-lesson10-comment-one-shot-to-test = one shot, to test the laser
lua-lesson10-comment-a-hit-wins-points = a hit wins points
lua-lesson10-comment-add-your-key-under = Add your key under this line.
lua-lesson10-comment-this-runs-for-every = This runs for every press. `key` is the key's name.
lua-lesson10-comment-write-what-your-key = Write what your key does under this line.
lua-lesson10-text-laser-snake = Laser snake
lua-lesson10-name-apple = apple
lua-lesson10-name-shot = shot
lua-lesson10-name-fire = fire

lua-lesson10-task-1 = Add a key called fire
lua-lesson10-hint-1 = Above the `on_key` function, write the line `rules.keys.fire = "F"`. Then save.

lua-lesson10-task-2 = Play a sound when you press it
lua-lesson10-hint-2 = Inside `on_key`, write the line `if key == "fire" then game:play("laser") end`.

lua-lesson10-task-3 = Make it fire a shot
lua-lesson10-hint-3 = Next to the sound, before its `end`, write `game:add_creature("shot", snake.x, snake.y, snake.direction)`.

lua-lesson10-task-4 = Make each shot cost 1 point
lua-lesson10-hint-4 = Next to the shot, before its `end`, write `snake.score = snake.score - 1`.

lua-lesson10-task-5 = Fire only with that key, and not with the arrows
lua-lesson10-hint-5 = All that a shot does must be between `if key == "fire" then` and its `end`.

lua-lesson10-reason-there-is-no-key = There is no key called `fire` yet.
lua-lesson10-reason-the-same-sound-plays = The same sound plays with no key.
lua-lesson10-reason-a-press-made-no = A press made no sound.
lua-lesson10-reason-shots-are-fired-with = Shots are fired with no key.
lua-lesson10-reason-the-shot-did-not = The shot did not start at the snake's head.
lua-lesson10-reason-a-press-made-no-shot = A press made no shot.
lua-lesson10-reason-a-second-press-made = A second press made no shot.
lua-lesson10-reason-points-are-lost-with = Points are lost with no key.
lua-lesson10-reason-a-shot-cost-points = A shot cost { $points } points.
lua-lesson10-reason-the-second-shot-cost = The second shot cost { $points } points.
lua-lesson10-reason-the-fire-key-makes = The fire key makes no shot yet.
# These four go in place of $arrow.
lua-lesson10-name-up = up
lua-lesson10-name-right = right
lua-lesson10-name-down = down
lua-lesson10-name-left = left
lua-lesson10-reason-the-fire-key-is = The fire key is the { $arrow } arrow.
lua-lesson10-reason-the-arrow-arrow-fired = The { $arrow } arrow fired a shot.
lua-lesson10-reason-the-arrow-arrow-cost = The { $arrow } arrow cost points.
lua-lesson10-reason-the-arrow-arrow-played = The { $arrow } arrow played the sound.
