-- What one use of each primitive costs, against a plain table that stands in for it.
-- `moonsnake run calls.lua --steps 100` and `lua5.4 calls.lua` do the same work. Set WORK to time another kind.
local WORK = "neighbor"

local is_plain = rules == nil
if is_plain then
  local stand_ins = {
    rules = { food_count = 1 }, snake = { x = 1, length = 3 }, game = { foods = { { x = 1 } } }, grid = {},
  }
  for name, value in pairs(stand_ins) do _G[name] = value end
  local taken = {}
  function stand_ins.grid.is_free(_, x, y) return not taken[y * 20 + x] end
  function stand_ins.grid.neighbor(_, x, y, way) if way == "up" then return x, y - 1 end end
end

local named = {}
for i = 1, 50 do named["key" .. i] = i end

local KINDS = {
  field = function() return snake.x end,
  rule = function() return rules.food_count end,
  foods = function() return game.foods[1].x end,
  is_free = function() return grid:is_free(3, 4) end,
  neighbor = function() return grid:neighbor(5, 5, "up") end,
  format = function(i) return ("%d"):format(i) end,
  insert = function(i) local list = {} table.insert(list, i) return table.remove(list) end,
  pairs = function(i) if i % 50 == 0 then for _ in pairs(named) do end end end,
}

rules.walls = "wrap"
function rules.on_step()
  local work = KINDS[WORK]
  for i = 1, 20000 do work(i) end
end

if is_plain then
  for _ = 1, 100 do rules.on_step() end
end
