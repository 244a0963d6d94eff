-- Darkness, with a glow round the head that meals refill.
local BRIGHTEST, DIMMEST, FADE = 7, 2, 0.06
local DUSK, NIGHT, HUGE = { "#02061766", "#020617bb" }, "#020617", 1000

glow = BRIGHTEST

function rules.on_step() glow = math.max(glow - FADE, DIMMEST) end

function rules.on_eat(eater)
  if eater == snake then glow = BRIGHTEST end
end

function rules.on_draw(draw)
  local lamp, reach = draw:on(snake), BRIGHTEST + #DUSK
  for x = -reach, reach do
    for y = -reach, reach do
      local beyond = math.ceil(math.sqrt(x * x + y * y) - glow)
      if beyond > 0 then lamp:shape("fill", x, y, DUSK[beyond] or NIGHT) end
    end
  end
  -- Four huge squares cover the rest of the board.
  for _, far in ipairs { -reach - HUGE / 2, reach + HUGE / 2 } do
    lamp:shape("fill", far, 0, NIGHT, HUGE)
    lamp:shape("fill", 0, far, NIGHT, HUGE)
  end
  for _, food in ipairs(game.foods) do draw:on(food):shape("star", 0, 0, "#fef9c3", 0.35) end
  for _, each in ipairs(game.snakes) do
    if each ~= snake and each.alive then draw:on(each):shape("circle", 0, 0, each.color, 0.6) end
  end
end
