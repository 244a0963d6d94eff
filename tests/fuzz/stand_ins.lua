-- Stands in for the game, so that its files get far enough to make a state worth carrying.
local anything = {}
local function give_number() return 3 end
for _, event in ipairs { "add", "sub", "mul", "div", "idiv", "mod", "unm", "len", "concat" } do
  anything["__" .. event] = give_number
end
function anything.__lt() return true end
function anything.__le() return false end
function anything.__call(value) return value, 2 end
function anything.__index(value, key)
  if type(key) ~= "string" then return nil end
  value[key] = setmetatable({}, anything)
  return value[key]
end

for _, name in ipairs { "rules", "game", "grid", "snake" } do rawset(_G, name, setmetatable({}, anything)) end
rawset(_G, "require", function() return true end)
rawset(math, "random", function(low) return low or 0.5 end)

local function play()
  for _, hook in pairs(rules) do
    if type(hook) == "function" then pcall(hook, snake, snake, 1) end
  end
end
rawset(_G, "play", play)
