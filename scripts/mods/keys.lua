-- 🔑 A key opens the locked block that holds the food.
rules.food_count = 0
rules.tiles.lock = { color = "#a16207" }
rules.foods.key = { points = 0, grow = 0, weight = 0, meal = false, color = "gold" }

local quest -- the key, and then the food that it sets free

local function lock_up()
  if quest and quest.on_board then return end
  local x, y = grid:random_fair()
  if x and y and #grid:find("lock") == 0 then grid:set(x, y, "lock") end
  quest = game:add_food(#grid:find("lock") > 0 and "key" or nil)
end
rules.on_load = lock_up
rules.on_step = lock_up

function rules.foods.key.on_eat()
  for _, lock in ipairs(grid:find("lock")) do
    grid:set(lock.x, lock.y, nil)
    quest = game:add_food(nil, lock.x, lock.y)
  end
end

function rules.on_draw(draw)
  for _, lock in ipairs(grid:find("lock")) do
    draw:shape("apple", lock.x, lock.y, "#fde68a", 0.7)
  end
end
