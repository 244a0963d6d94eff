-- Upgrades to choose, on a board that scrolls.
rules.title = "Snake Survivors"
rules.grid = { width = 60, height = 60, view = 23, color = "#14261a" }
rules.snake = { x = 30, y = 30, length = 5 }
rules.walls = "wrap"
rules.food_count = 0
rules.foods = { gem = { shape = "diamond", color = "cyan", weight = 0, grow = 0 } }
rules.creatures.bat = { image = "bat", move = "chase", pace = 0.35 }
local hp, xp, level, range, cooldown, magnet, zaps = 5, 0, 1, 4, 8, 2, {}
local UPGRADES = {
  ["Longer zap"] = function() range = range + 1 end,
  ["Faster zap"] = function() cooldown = math.max(1, cooldown - 2) end,
  ["Gem magnet"] = function() magnet = magnet + 2 end,
  ["Heal 2"] = function() hp = hp + 2 end,
}

local function far(thing) return math.abs(thing.x - snake.x) + math.abs(thing.y - snake.y) end

local function gain()
  xp = xp + 1
  if xp < level * 3 then return end
  xp, level = 0, level + 1
  local choices = { "Longer zap", "Faster zap", "Gem magnet", "Heal 2" }
  table.remove(choices, math.random(4))
  game:ask("Level up!", choices, function(choice) UPGRADES[choice]() end)
end
rules.on_eat = gain

function rules.on_meet(bat, other)
  if other.is ~= "snake" then return end
  bat:remove()
  hp = hp - 1
  game:play("hurt")
  if hp <= 0 then other:kill("bats") end
end

function rules.on_step()
  zaps = {}
  if game.step % math.max(2, 9 - level) == 0 then
    local angle = math.random() * 2 * math.pi
    local x, y = snake.x + math.floor(10 * math.cos(angle)), snake.y + math.floor(10 * math.sin(angle))
    game:add_creature("bat", x % 60 + 1, y % 60 + 1)
  end
  for _, bat in ipairs(game.creatures) do
    if game.step % cooldown == 0 and #zaps < 2 and far(bat) <= range + 2 then
      table.insert(zaps, { x = bat.x, y = bat.y })
      bat:remove()
      game:add_food("gem", bat.x, bat.y)
      game:play("laser")
    end
  end
  for _, gem in ipairs(game.foods) do
    if far(gem) <= magnet + 2 then
      gem:remove()
      snake.score = snake.score + 1
      gain()
    end
  end
  if game.time > 120 then game:finish("You survived the night!", true) end
end

function rules.on_draw(draw)
  for _, zap in ipairs(zaps) do draw:line(snake.x, snake.y, zap.x, zap.y, "yellow", 0.2) end
  draw:screen():text("Hearts " .. hp .. "\nLevel " .. level, 1, 1, { align = "left", size = 0.7 })
end
