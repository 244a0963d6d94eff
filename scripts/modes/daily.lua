-- One game and one mix of mods for everyone, new each day.
require "classic"
rules.title = "Daily"
rules.seed = "daily" -- so math.random gives the same numbers to everyone today

-- The day gets one mod from each list.
local FOODS = { "portal", "winged", "shield", "magnet", "combo", "dimension", "keys" }
local DANGERS = { "bricks", "mines", "ghosts", "hotdog", "gate", "statue", "arrow", "blaster" }
local EXTRAS = { "borderless", "cheese", "bridge", "bonus", "twin", "timer", "rainbow" }

for _, mods in ipairs { FOODS, DANGERS, EXTRAS } do
  require(mods[math.random(#mods)])
end
