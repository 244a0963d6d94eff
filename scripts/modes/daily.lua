-- One game and one mix of mods for everyone, new each day.
require "classic"
rules.seed = "daily" -- so math.random gives the same numbers to everyone today

-- The day gets one mod from each list.
local FOODS = { "portal", "winged", "shield", "magnet", "combo", "dimension", "keys" }
local DANGERS = { "bricks", "mines", "ghosts", "hotdog", "gate", "statue", "arrow", "blaster" }
local EXTRAS = { "borderless", "cheese", "bridge", "bonus", "twin", "timer", "rainbow" }

local mix = {}
for _, mods in ipairs { FOODS, DANGERS, EXTRAS } do
  local name = mods[math.random(#mods)]
  require(name)
  table.insert(mix, name)
end

rules.title = "Daily: " .. table.concat(mix, " + ")
