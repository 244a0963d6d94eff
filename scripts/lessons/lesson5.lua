-- Lesson 5: variables and loops. Remember and repeat.
rules.title = "Building"
rules.speed = 6

meals = 0 -- a variable remembers a value

function rules.on_eat()
  meals = meals + 1
  game:show("Meals", meals)
end

-- This runs at the start, and after every save.
function rules.on_load()
  for _, old in ipairs(grid:find("wall")) do
    grid:set(old.x, old.y, nil)
  end

  for x = 6, 10 do -- a loop repeats
    grid:set(x, 5, "wall")
  end
end
