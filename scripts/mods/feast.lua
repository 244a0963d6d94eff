-- 🍇 Five times as much food.
local function lay_the_table()
  local wanted = math.min(5 * math.max(rules.food_count, 1), 500)
  for _ = #game.foods + 1, wanted do
    if not game:add_food() then
      if game.step == 0 then game:say("This game has no food to spare") end
      return
    end
  end
end

rules.on_load = lay_the_table
rules.on_step = lay_the_table
