-- A shop before each game, with coins that last.
rules.title = "Snake Shop"
rules.foods.apple = { image = "coin" }
local kept = game.kept
kept.coins = kept.coins or 0
kept.owned = kept.owned or {}
local ITEMS = { { "Top hat", 2 }, { "Crown", 8 }, { "Spare life", 15 } }
local has_used_spare = false

local function open_shop()
  local choices = { "Play" }
  for _, item in ipairs(ITEMS) do
    table.insert(choices, item[1] .. ": " .. (kept.owned[item[1]] and "yours" or item[2]))
  end
  game:ask("You have " .. kept.coins .. " coins.", choices, function(_, position)
    local item = ITEMS[position - 1]
    if not item then return end
    if not kept.owned[item[1]] and kept.coins >= item[2] then
      kept.coins, kept.owned[item[1]] = kept.coins - item[2], true
      game:play("coin")
    end
    open_shop()
  end)
end
rules.on_start = open_shop

function rules.on_eat() kept.coins = kept.coins + 1 end

function rules.on_die(snake)
  if kept.owned["Spare life"] and not has_used_spare then
    has_used_spare = true
    snake:respawn()
  end
end

function rules.on_draw(draw)
  game:show("Coins", kept.coins)
  if kept.owned.Crown then
    draw:on(snake):image("crown", 0, -0.8)
  elseif kept.owned["Top hat"] then
    draw:on(snake):image("top hat", 0, -0.8)
  end
end
