-- 🐘 A larger board, with room for a long snake.
local function scaled(cells)
  return cells and math.min(math.ceil(cells * 1.5), 500) -- the largest that a board can be
end

if not rules.grid.map then
  rules.grid.width, rules.grid.height = scaled(rules.grid.width), scaled(rules.grid.height)
  rules.snake.x, rules.snake.y = scaled(rules.snake.x), scaled(rules.snake.y)
  for _, rival in pairs(rules.rivals) do
    rival.x, rival.y = scaled(rival.x), scaled(rival.y)
  end
end

function rules.on_load()
  if rules.grid.map and game.step == 0 then game:say("A board that is drawn keeps its size") end
end
