-- 💣 Meals leave mines that go off soon after you pass close by.
local FUSE, BLAST = 5, 2 -- steps, and cells each way

rules.tiles.mine = { color = "#94a3b8", shape = "hexagon" }
rules.tiles.lit_mine = { color = "#ef4444", shape = "hexagon" }
rules.tiles.blast = { color = "orange", shape = "star", solid = false, lifetime = 2 }

local function is_within(cells, mine, snake)
  return snake.alive and math.abs(snake.x - mine.x) <= cells and math.abs(snake.y - mine.y) <= cells
end

function rules.on_eat(_, food)
  local x, y = grid:random_fair()
  if food.meal and x and y then grid:set(x, y, "mine") end
end

function rules.on_step()
  for _, mine in ipairs(grid:find("lit_mine")) do
    if mine.age >= FUSE then
      grid:set(mine.x, mine.y, "blast")
      game:play("boom")
      for _, each in ipairs(game.snakes) do
        if is_within(BLAST, mine, each) then each:kill("mine") end
      end
    end
  end
  for _, mine in ipairs(grid:find("mine")) do
    for _, each in ipairs(game.snakes) do
      if is_within(1, mine, each) then grid:set(mine.x, mine.y, "lit_mine") end
    end
  end
end

function rules.on_draw(draw)
  for _, mine in ipairs(grid:find("lit_mine")) do
    draw:behind():shape("fill", mine.x, mine.y, "#ef444433", 2 * BLAST + 1)
    draw:text(FUSE - mine.age, mine.x, mine.y, "white", 0.6)
  end
end
