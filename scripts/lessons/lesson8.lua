-- Lesson 8: a timer. Eat before the time runs out.
rules.title = "Against the clock"
rules.speed = 6
rules.walls = "wrap"

-- Make a variable under this line.

-- The game runs this function after every step.
function rules.on_step()
  -- Write what happens in a step under this line.

end
