-- A story: gather coins, spend them in the owl's shop, and beat the dragon.
local chapter = 1 -- where to start: try 2 or 3
local hearts, coins, damage, speed = 3, 0, 1, 7
local DRAGON_HEALTH = 8
local health, dragon = DRAGON_HEALTH, nil
local is_gathering = false

local CHAPTERS = {
  { story = "Owl: The dragon has stolen the Moon Egg! Gather every coin in the meadow, and come to my shop.",
    music = "C4 - E4 G4 - E4 F4 - D4 G4 - - E4 - C4 D4 - B3 C4 - - - - -", map = [[
    TTTTTTTTTTTTTTTTTTTT
    T.................*T
    T.....o......o.....T
    T..................T
    T...TT........TT...T
    T...TT...o....TT...T
    T..................T
    T...............o..T
    T..................T
    T..................T
    T...TT....o...TT...T
    T...TT........TT...T
    T..................T
    T.....o......o.....T
    T*................bT
    TTTTTTTTTTTTTTTTTTTT
  ]] },
  { story = "Owl: Wolves walk in the wood, but they cannot cross your body. Take the gems before the last coin!",
    music = "A3 - C4 - E4 - D4 C4 B3 - G3 - A3 - - -", map = [[
    TTTTTTTTTTTTTTTTTTTT
    T*................wT
    T....o........o....T
    T..TTTTT....TTTTT..T
    T..................T
    T.........o........T
    T............TT....T
    T.......o....TT*...T
    T............TT....T
    T..................T
    T.........o........T
    T..................T
    T..TTTTT....TTTTT..T
    T....o........o....T
    T*................wT
    TTTTTTTTTTTTTTTTTTTT
  ]] },
  { story = "Dragon: The egg is mine!\nOwl: Each bomb that you eat will hurt it. Hide from its fire behind the rocks.",
    music = "D3 D3 A3 D3 Bb3 D3 A3 G3 D3 D3 F3 D3 E3 D3 C#3 E3", map = [[
    ####################
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #..................#
    #....##......##....#
    #..................#
    #..................#
    #........##........#
    #..................#
    #..................#
    ####################
  ]] },
}

local WARES = {
  { name = "❤️ One more heart", price = 4, use = function() hearts = hearts + 1 end },
  { name = "🐌 Slower steps", price = 3, use = function() speed = math.max(4, speed - 1) end },
  { name = "💣 Stronger bombs", price = 9, use = function() damage = damage + 1 end },
}

rules.title = "Quest"
function rules.speed() return speed end
rules.grid = { map = CHAPTERS[chapter].map, color = "#35603c" }
rules.snake = { x = 4, y = 8, length = 3 }
rules.tiles.tree = { symbol = "T", image = "🌲" }
rules.food_count = 0
rules.foods = {
  coin = { symbol = "o", image = "🪙", points = 10, weight = 0 },
  gem = { symbol = "*", image = "💎", points = 30, weight = 0 },
  bomb = { image = "💣", points = 50, weight = 0 },
}
rules.creatures.bee = { symbol = "b", image = "🐝", pace = 0.3, deadly = true }
rules.creatures.wolf = { symbol = "w", image = "🐺", move = "chase", pace = 0.3, deadly = true }
rules.creatures.fire = { image = "🔥", move = "straight", pace = 0.5, deadly = true }
rules.creatures.dragon = { image = "🐲", size = 3, pace = 0.3, deadly = true }

function rules.creatures.dragon.move(it)
  if it.x <= 3 then return "right" end
  if it.x >= 18 then return "left" end
  return it.direction
end

local function drop_bomb()
  for _ = 1, 20 do
    local x, y = math.random(3, 18), math.random(6, 14)
    if grid:is_free(x, y) then return game:add_food("bomb", x, y) end
  end
  game:add_food("bomb")
end

local function set_scene()
  rules.grid.map = CHAPTERS[chapter].map
  rules.music = CHAPTERS[chapter].music
end
rules.on_load = set_scene

local function begin_chapter()
  set_scene()
  snake:respawn()
  game:tell(CHAPTERS[chapter].story)
  if chapter == #CHAPTERS then
    dragon = game:add_creature("dragon", 10, 3)
    game:after(1, drop_bomb)
  else
    game:after(1, function() is_gathering = true end) -- once the coins are laid
  end
end
rules.on_start = begin_chapter

local function open_shop()
  local offers, choices = {}, {}
  for _, ware in ipairs(WARES) do
    if ware.price <= coins then
      table.insert(offers, ware)
      table.insert(choices, ware.name .. ", for " .. ware.price)
    end
  end
  table.insert(choices, "On with the quest")

  game:ask("Owl: You have " .. coins .. " to spend. What will it be?", choices, function(_, position)
    local ware = offers[position]
    if ware then
      coins = coins - ware.price
      ware.use()
      game:play("coin")
      open_shop()
    else
      chapter = chapter + 1
      begin_chapter()
    end
  end)
end

function rules.foods.gem.on_eat()
  coins = coins + 3
  game:play("power")
end

function rules.foods.coin.on_eat()
  coins = coins + 1
end

function rules.on_step()
  if not is_gathering then return end
  for _, food in ipairs(game.foods) do
    if food.name == "coin" then return end
  end
  is_gathering = false
  open_shop()
end

function rules.foods.bomb.on_eat()
  if not dragon then return end
  health = math.max(health - damage, 0)
  game:burst(dragon.x, dragon.y, "orange")
  game:shake()
  game:play("boom")
  if health > 0 then return drop_bomb() end

  dragon:remove()
  snake.score = snake.score + 100 * hearts
  game:tell("Owl: The Moon Egg is safe. Thank you, little snake!")
  game:finish("The dragon is beaten", true)
end

-- The dragon breathes more often as it is hurt, and at last three ways at once.
function rules.on_step()
  if not dragon or dragon.age % (6 + health) ~= 0 then return end
  game:add_creature("fire", dragon.x, dragon.y + 2, "down")
  if health <= DRAGON_HEALTH / 2 then
    game:add_creature("fire", dragon.x - 1, dragon.y + 2, "down-left")
    game:add_creature("fire", dragon.x + 1, dragon.y + 2, "down-right")
  end
end

function rules.on_die(dead)
  if dead ~= snake or dead.alive then return end
  hearts = hearts - 1
  if hearts > 0 then snake:respawn() end
end

function rules.on_draw(draw)
  game:show("Hearts", ("❤️"):rep(hearts))
  game:show("Coins", coins)
  if dragon then
    draw:rect(4, 1.25, 14, 0.5, "#450a0a")
    draw:rect(4, 1.25, 14 * health / DRAGON_HEALTH, 0.5, "tomato")
  end
end
