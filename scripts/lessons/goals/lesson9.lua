local NO_GHOST = "There is no `ghost` on the board."

-- In moves, by the short way round where that is shorter.
local function distance(one, other)
  local across, down = math.abs(one.x - other.x), math.abs(one.y - other.y)
  return math.min(across, grid.width - across) + math.min(down, grid.height - down)
end

local function nearest_ghost(play)
  play:wait(1)
  local nearest
  for _, creature in ipairs(game.creatures) do
    local is_nearer = not nearest or distance(creature, snake) < distance(nearest, snake)
    if creature.name == "ghost" and is_nearer then nearest = creature end
  end
  return nearest
end

-- With no rival to go after, no crowd to be held up by, and all the time that it needs.
local ONE_GHOST = [[
rules.rivals = {}
local ghost = rules.creatures.ghost
if ghost then ghost.count, ghost.lifetime = math.min(ghost.count, 1), nil end
]]

goal { "Put a creature called ghost on the board",
  hint = "Write the line `rules.creatures.ghost = { count = 1 }`. Then save.",
  check = function(play) return nearest_ghost(play), NO_GHOST end }

goal { "Give the ghost a picture",
  hint = 'Under that, write the line `rules.creatures.ghost.image = "ghost"`.',
  check = function() return rules.creatures.ghost.image, "The ghost has no `image`." end }

-- Waits until the ghost has moved, and gives how far. It gives 0 for one that stays where it is.
local function next_move(play, ghost)
  for _ = 1, 50 do
    local before = { x = ghost.x, y = ghost.y }
    if not play:wait(1) or not ghost.on_board then break end
    if distance(ghost, before) > 0 then return distance(ghost, before) end
  end
  return 0
end

-- A chaser comes nearly straight to a snake that waits, and then stays close.
local function chases(play, ghost)
  local moves_allowed = 2 * (math.abs(ghost.x - snake.x) + math.abs(ghost.y - snake.y)) + 4
  while distance(ghost, snake) > 1 do
    local moved = next_move(play, ghost)
    if distance(ghost, snake) <= 1 then break end
    if moved == 0 then return false, "The ghost stopped " .. distance(ghost, snake) .. " cells away from the snake." end
    moves_allowed = moves_allowed - moved
    if moves_allowed < 0 or game.step > 3000 then return false, "The ghost moves, but not towards the snake." end
  end
  for _ = 1, 12 do
    if next_move(play, ghost) == 0 then break end
    if distance(ghost, snake) > 3 then return false, "The ghost came by, and went away again." end
  end
  return true
end

goal { "Make the ghost chase you",
  hint = 'Write the line `rules.creatures.ghost.move = "chase"`.',
  check = function(play)
    for seed = 1, 2 do
      play:restart_with(ONE_GHOST, seed)
      local ghost = nearest_ghost(play)
      if not ghost then return false, NO_GHOST end
      local does_chase, seen = chases(play, ghost)
      if not does_chase then return false, seen end
    end
    return true
  end }

goal { "Make it slower than you, so that you have a chance",
  hint = "Your pace is 1 cell a step. For half of that, write `rules.creatures.ghost.pace = 0.5`.",
  check = function(play)
    play:restart_with(ONE_GHOST)
    local ghost = nearest_ghost(play)
    if not ghost then return false, NO_GHOST end
    local pace = rules.creatures.ghost.pace
    if pace == 0 then return false, "With a pace of 0, the ghost never moves." end
    if pace < snake.pace then return true end
    -- A ghost with a `move` function of its own can be slow by resting.
    local cells, steps = 0, 0
    while steps < 8 and distance(ghost, snake) > pace do
      local before = { x = ghost.x, y = ghost.y }
      if not play:wait(1) or not ghost.on_board then break end
      cells, steps = cells + distance(ghost, before), steps + 1
    end
    local seen = "The ghost's pace is " .. pace .. ", and yours is " .. snake.pace .. "."
    return cells > 0 and cells < steps * snake.pace, seen
  end }

goal { "End the game when the ghost catches you",
  hint = "Write the line `rules.creatures.ghost.deadly = true`.",
  check = function(play)
    -- With food all about, the ghost soon meets something that is not the snake.
    play:restart_with(ONE_GHOST .. "rules.food_count = " .. math.min(grid.width * grid.height // 2, 5000))
    local ghost = nearest_ghost(play)
    if not ghost then return false, NO_GHOST end
    for _ = 1, 30 do
      if distance(ghost, snake) <= 2 then break end
      play:wait(1)
    end
    if game.over and distance(ghost, snake) > 1 then
      return false, "The game ended before the ghost got to the snake."
    end
    play:restart()
    play:wait(1)
    if game.over then return false end
    play:meet("ghost")
    if game.won then return false, "The ghost caught the snake, and that won the game." end
    -- To lose one of several lives will do.
    return game.over or play:count("died") > 0, "The ghost caught the snake, and the game went on."
  end }

goal { "Bring one more ghost with each meal",
  hint = 'Write the line `function rules.on_eat() game:add_creature("ghost") end`.',
  check = function(play)
    local function ghosts_from(action)
      local before = play:count("added", "ghost") - play:count("removed", "ghost")
      action()
      return play:count("added", "ghost") - play:count("removed", "ghost") - before
    end
    play:restart_with(ONE_GHOST)
    play:wait(1)
    for _ = 1, 3 do
      local new = ghosts_from(function() play:feed("apple") end)
      if game.over then return false end
      if new ~= 1 then return false, "A meal brought " .. new .. " new ghosts." end
      if ghosts_from(function() play:wait(1) end) > 0 then return false, "Ghosts also come in a step with no meal." end
    end
    return true
  end }
