-- 🔦 Darkness, with a glow round the head that meals refill.
local BRIGHTEST, DIMMEST = 8, 3 -- cells
local FADE = 0.06 -- cells a step

local glow = BRIGHTEST

function rules.on_step()
  glow = math.max(glow - FADE, DIMMEST)
end

function rules.on_eat(eater, food)
  if eater == snake and food.meal then glow = BRIGHTEST end
end

function rules.on_draw(draw)
  draw:on(snake):darkness(0, 0, glow)
  -- Food twinkles in the dark, and so do other snakes' heads.
  for _, food in ipairs(game.foods) do draw:on(food):shape("star", 0, 0, "#fef9c3", 0.35) end
  for _, each in ipairs(game.snakes) do
    if each ~= snake and each.alive then draw:on(each):shape("circle", 0, 0, each.color, 0.6) end
  end
end
