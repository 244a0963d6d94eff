-- Last the night. You zap the nearest bat by yourself, and each level brings an upgrade to choose.
local NIGHT = 120 -- seconds
local SIZE, VIEW = 45, 23
local hearts, level, gems = 5, 1, 0
local range, reload, bolts, magnet = 5, 7, 1, 2
local zaps = {} -- where the bolts of this step have struck

local UPGRADES = {
  { name = "⚡ One more bolt", use = function() bolts = bolts + 1 end },
  { name = "⏱️ Zap more often", use = function() reload = math.max(2, reload - 2) end },
  { name = "🎯 Zap from further off", use = function() range = math.min(10, range + 2) end },
  { name = "🧲 Pull gems from further off", use = function() magnet = magnet + 2 end },
  { name = "❤️ Two more hearts", use = function() hearts = hearts + 2 end },
}

rules.title = "Swarm"
rules.grid = { width = SIZE, height = SIZE, view = VIEW, color = "#3b3f73" }
rules.walls = "bounce"
rules.speed = 8
rules.snake = { x = SIZE // 2, y = SIZE // 2, length = 4, color = "#67e8f9" }
rules.music = "E3 - E3 G3 - E3 A3 - E3 - E3 B3 - A3 G3 -"
rules.food_count = 6
rules.foods = { gem = { image = "💎", size = 0.8, points = 10, grow = 0 } }
rules.creatures.bat = { image = "🦇", move = "chase", pace = 0.45, size = 1.2 }
rules.creatures.ogre = { image = "👹", move = "chase", pace = 0.3, size = 3 }

local TOUGHNESS = { bat = 1, ogre = 10 } -- bolts that each can take

local function distance_to(thing)
  return math.sqrt((thing.x - snake.x) ^ 2 + (thing.y - snake.y) ^ 2)
end

local function gems_needed()
  return 1 + 3 * level
end

local function offer_upgrades()
  local left, offers, choices = { table.unpack(UPGRADES) }, {}, {}
  for position = 1, 3 do
    offers[position] = table.remove(left, math.random(#left))
    choices[position] = offers[position].name
  end
  game:ask("Level " .. level .. "!", choices, function(_, position)
    offers[position].use()
    game:burst(snake.x, snake.y, "gold")
    game:play("power")
  end)
end

local function gain_gem()
  gems = gems + 1
  if gems < gems_needed() then return end
  gems, level = 0, level + 1
  snake:grow(1)
  offer_upgrades()
end
rules.foods.gem.on_eat = gain_gem

-- A monster comes from just out of sight, if there is board there.
local function summon(name)
  local angle = math.random() * 2 * math.pi
  local x, y = snake.x + VIEW * 0.6 * math.cos(angle), snake.y + VIEW * 0.6 * math.sin(angle)
  return game:add_creature(name, math.floor(x), math.floor(y)) or game:add_creature(name)
end

local function strike(monster)
  table.insert(zaps, { x = monster.x, y = monster.y })
  monster.data.hits = (monster.data.hits or 0) + 1
  if monster.data.hits < TOUGHNESS[monster.name] then return end
  monster:remove()
  game:burst(monster.x, monster.y, "violet")
  for _ = 1, TOUGHNESS[monster.name] do
    local x, y = monster.x + math.random(-1, 1), monster.y + math.random(-1, 1)
    if grid:is_free(x, y) then game:add_food("gem", x, y) end
  end
end

local function zap()
  local near = {}
  for _, monster in ipairs(game.creatures) do
    if TOUGHNESS[monster.name] and distance_to(monster) <= range then table.insert(near, monster) end
  end
  table.sort(near, function(one, other) return distance_to(one) < distance_to(other) end)
  for position = 1, math.min(bolts, #near) do strike(near[position]) end
  if #near > 0 then game:play("laser") end
end

local function pull_gems()
  for _, food in ipairs(game.foods) do
    if food.name == "gem" and distance_to(food) <= magnet + 0.5 then
      food:remove()
      snake.score = snake.score + food.points
      game:play("tick")
      gain_gem()
    end
  end
end

function rules.on_meet(monster, other)
  if other ~= snake or not TOUGHNESS[monster.name] then return end
  monster:remove()
  hearts = hearts - (monster.name == "ogre" and 2 or 1)
  game:shake()
  game:play("hurt")
  if hearts <= 0 then snake:kill(monster.name) end
end

-- Only monsters hurt you.
function rules.crash(_, hit)
  if hit.cause == "self" then return "pass" end
end

function rules.on_step()
  zaps = {}
  local steps_between_bats = math.max(1, math.floor(8 - 7.5 * game.time / NIGHT))
  if game.step % steps_between_bats == 0 then summon("bat") end
  if game.step % 200 == 0 then summon("ogre") end
  if game.step % reload == 0 then zap() end
  pull_gems()
  if game.time >= NIGHT then game:finish("You lasted the night", true) end
end

function rules.on_draw(draw)
  draw:on(snake):behind():shape("circle", 0, 0, "#67e8f912", 2.5 * range)
  for _, hit in ipairs(zaps) do draw:line(snake.x, snake.y, hit.x, hit.y, "yellow", 0.2) end

  local screen = draw:screen()
  screen:rect(1, 1, VIEW, 0.4, "#00000080")
  screen:rect(1, 1, VIEW * gems / gems_needed(), 0.4, "#67e8f9")
  screen:text(("❤️"):rep(math.max(hearts, 0)), 1.3, 2, { align = "left", size = 0.8 })
  screen:text(math.max(0, math.ceil(NIGHT - game.time)), VIEW - 0.3, 2, { align = "right" })
  game:show("Level", level)
end
