## The `goals.lua` of a lesson's copy

lua-goals-summary = This game has the tasks of a lesson. Goals of your own can go under this line.

## scripts/lessons/goals/first.lua

lua-first_goals-summary = Each goal is a task that ticks itself.
lua-first_goals-comment-its-check-plays-a = Its check plays a fresh game, and says what it saw.
lua-first_goals-comment-a-letter-is-a = a letter is a step

lua-first_goals-task-1 = The edges wrap
lua-first_goals-hint-1 = Write `rules.walls = "wrap"`.

lua-first_goals-task-2 = A banana is worth 25
lua-first_goals-hint-2 = Add one to `rules.foods`.

lua-first_goals-reason-the-snake-did-not = The snake did not come back.
lua-first_goals-reason-it-gave-points = It gave { $points }.
