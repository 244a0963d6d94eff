-- Darkness, with a glow round the head that meals refill.
local BRIGHTEST, DIMMEST, FADE = 7, 2, 0.06
local SHADES = { "#02061755", "#020617aa", "#020617" }

glow = BRIGHTEST

function rules.on_step() glow = math.max(glow - FADE, DIMMEST) end

function rules.on_eat(snake)
  if snake.player then glow = BRIGHTEST end
end

function rules.on_draw(draw)
  local lamps = {}
  for _, each in ipairs(game.snakes) do
    if each.player then table.insert(lamps, { x = each.x, y = each.y }) end
  end
  for x = 1, grid.width do
    for y = 1, grid.height do
      local shade = #SHADES
      for _, lamp in ipairs(lamps) do
        shade = math.min(shade, math.ceil(math.sqrt((x - lamp.x) ^ 2 + (y - lamp.y) ^ 2) - glow))
      end
      if shade > 0 then draw:shape("fill", x, y, SHADES[shade]) end
    end
  end
  for _, food in ipairs(game.foods) do draw:on(food):shape("star", 0, 0, "#fef9c3", 0.35) end
end
