-- What an action and the step after it bring. Points that a hit wins are left out.
local function effects_of(play, action)
  local earlier = #game.events
  local head = { x = snake.x, y = snake.y }
  action()
  play:wait(1)
  local effects = { sounds = {}, shots = 0, stray_shots = 0, cost = 0 }
  local events = game.events
  for position = earlier + 1, #events do
    local event = events[position]
    if event.kind == "played" then
      effects.sounds[tostring(event.name)] = true
    elseif event.kind == "scored" and event.amount < 0 then
      effects.cost = effects.cost - (event.amount or 0)
    elseif event.kind == "added" and event.is == "creature" then
      local is_from_head = math.abs(event.x - head.x) + math.abs(event.y - head.y) <= 3
      local count = is_from_head and "shots" or "stray_shots"
      effects[count] = effects[count] + 1
    end
  end
  return effects
end

local function press(play, key) return effects_of(play, function() play:press(key) end) end

-- A fresh game with points to spend, and its one food in a corner. The test shot has gone.
local function get_ready(play)
  play:restart_with("rules.food_count = 1 function rules.place_food() return 1, 1 end")
  play:wait(10)
  play:set_score(50)
end

-- What a press of the fire key brings, and what the same time with no key does.
local function fire(play)
  get_ready(play)
  local no_key = effects_of(play, function() play:wait(1) end)
  return press(play, "fire"), no_key
end

-- A pupil may make the player wait between shots.
local function fire_again(play)
  play:wait(20)
  local pressed = press(play, "fire")
  if pressed.shots > 0 or pressed.cost > 0 then return pressed end
  play:wait(60)
  return press(play, "fire")
end

local function has_own_sound(effects, no_key)
  for name in pairs(effects.sounds) do
    if not no_key.sounds[name] then return true end
  end
  return false
end

goal { "Add a key called fire",
  hint = 'Above the `on_key` function, write the line `rules.keys.fire = "F"`. Then save.',
  check = function() return rules.keys.fire, "There is no key called `fire` yet." end }

goal { "Play a sound when you press it",
  hint = 'Inside `on_key`, write the line `if key == "fire" then game:play("laser") end`.',
  check = function(play)
    local pressed, no_key = fire(play)
    local seen = next(pressed.sounds) and "The same sound plays with no key." or "A press made no sound."
    return has_own_sound(pressed, no_key), seen
  end }

goal { "Make it fire a shot",
  hint = 'Next to the sound, before its `end`, write `game:add_creature("shot", snake.x, snake.y, snake.direction)`.',
  check = function(play)
    local pressed, no_key = fire(play)
    if no_key.shots > 0 then return false, "Shots are fired with no key." end
    if pressed.stray_shots > no_key.stray_shots then return false, "The shot did not start at the snake's head." end
    if pressed.shots == 0 then return false, "A press made no shot." end
    return fire_again(play).shots > 0, "A second press made no shot."
  end }

goal { "Make each shot cost 1 point",
  hint = "Next to the shot, before its `end`, write `snake.score = snake.score - 1`.",
  check = function(play)
    local pressed, no_key = fire(play)
    if no_key.cost > 0 then return false, "Points are lost with no key." end
    if pressed.cost ~= 1 then return false, "A shot cost " .. pressed.cost .. " points." end
    local cost = fire_again(play).cost
    return cost == 1, "The second shot cost " .. cost .. " points."
  end }

local function is_bound_to(arrow)
  local keys = rules.keys.fire
  for _, key in ipairs(type(keys) == "table" and keys or { keys }) do
    if tostring(key):lower() == arrow then return true end
  end
  return false
end

goal { "Fire only with that key, and not with the arrows",
  hint = 'All that a shot does must be between `if key == "fire" then` and its `end`.',
  check = function(play)
    local pressed, no_key = fire(play)
    if pressed.shots == 0 then return false, "The fire key makes no shot yet." end
    for _, arrow in ipairs { "up", "right", "down", "left" } do
      if is_bound_to(arrow) then return false, "The fire key is the " .. arrow .. " arrow." end
      get_ready(play)
      local steered = press(play, arrow)
      if steered.shots > 0 then return false, "The " .. arrow .. " arrow fired a shot." end
      if steered.cost > 0 then return false, "The " .. arrow .. " arrow cost points." end
      for name in pairs(steered.sounds) do
        if pressed.sounds[name] and not no_key.sounds[name] then
          return false, "The " .. arrow .. " arrow played the sound."
        end
      end
    end
    return true
  end }
