-- Food comes in pairs: enter one, and leave by the other.
local RINGS = { "#38bdf8", "#fb923c", "#e879f9", "#a3e635" }

local function pair_up()
  for position, food in ipairs(game.foods) do
    if not food.data.partner then
      local partner = game:add_food(food.name)
      if partner then
        food.data.partner, partner.data.partner = partner, food
        food.data.ring = RINGS[(game.step + position) % #RINGS + 1]
        partner.data.ring = food.data.ring
      end
    elseif not food.data.partner.on_board then
      food:remove()
    end
  end
end
rules.on_load = pair_up
rules.on_step = pair_up

function rules.next_cell(_, x, y)
  local food = grid:food_at(x, y)
  local exit = food and food.data.partner
  if exit and exit.on_board then return exit.x, exit.y end
end

function rules.on_eat(_, food)
  if food.data.partner then food.data.partner:remove() end
end

function rules.on_draw(draw)
  for _, food in ipairs(game.foods) do
    if food.data.partner then draw:on(food):behind():shape("ring", 0, 0, food.data.ring, 1.9) end
  end
end
