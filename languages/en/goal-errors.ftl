### Why a goal is not met, and what is wrong in a teacher's `goals.lua`.

## Why a goal is not met. A pupil reads these.

unmet-no-such-name = There is no `{ $name }` yet.
unmet-speed-in-turns = This game is in turns, so its speed is not a number.
# $cause is the name that Lua has for the death: wall, self, snake, or one from the rules.
unmet-snake-died = In this goal's game, the snake died in step { $step } ({ $cause }).
unmet-game-ended = This goal's game ended in step { $step }.
unmet-out-of-reach = The snake could not get to the `{ $name }`.
unmet-nothing-asked = Nothing was asked with `game:ask`.
unmet-no-food = There is no food called `{ $name }` yet.
unmet-no-creature-or-tile = There is no creature or tile called `{ $name }` yet.
unmet-no-key = There is no key called `{ $name }` yet.
unmet-no-choice = There is no choice called `{ $name }` yet.

## Mistakes in a goals file. A teacher reads these.

goals-file-empty = There are no goals in this file. Each starts with `goal {"{"}`.
goals-file-goal-in-check = A goal cannot be added inside a `check`.
goals-file-too-many = There are too many goals: the limit is { $limit }.
goals-file-no-play = A check that uses `play` starts with `check = function(play)`.
goals-file-no-table = A goal goes in curly brackets, as in { $example }.
goals-file-no-title = A goal starts with its title, as in { $example }.
goals-file-no-check = A goal needs a function to check it, as in { $example }.
goals-file-value-without-name = After the title, each value needs a name, as in { $example }.
goals-file-example = `goal {"{"} "It is fast", check = function() return rules.speed > 10 end {"}"}`
goals-file-long-set-up = This goal has too many foods, presses and moves: the limit is { $limit }.
goals-file-unknown-name = A goal has no `{ $name }`.
goals-file-long-check = This check plays for too long: the limit is { $limit } steps.
# The sentences about that mistake follow.
goals-file-added-lua = The Lua that this adds has a mistake.
