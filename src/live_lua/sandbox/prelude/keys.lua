-- `pairs` and `next`, which give keys in the one order of `order.rs`.
--
-- Sorting a table for each `next(t)` would make draining a set take for ever. So the order of a large
-- table is remembered, and a hidden metatable tells us of each key that is added to it.
local own, host, parts = ...
local base, watched = parts.base, parts.services.watched
local comes_before, next_entry, real_metatable = own.comes_before, own.next_entry, own.real_metatable

local LARGE = 64

-- For a table: its sorted `keys`, how many of the first are `gone`, the position that `next` is `at`,
-- and the keys `added` since, as a heap with the lowest first.
local orders = setmetatable({}, { __mode = "k" })

---------------------------------------------------------------------------------------------------
-- The heap

local function push(heap, key)
  local at = #heap + 1
  while at > 1 and comes_before(key, heap[at // 2]) do
    heap[at] = heap[at // 2]
    at = at // 2
  end
  heap[at] = key
end

local function drop_lowest(heap)
  local key = table.remove(heap)
  local at, size = 1, #heap
  while 2 * at <= size do
    local child = 2 * at
    if child < size and comes_before(heap[child + 1], heap[child]) then child = child + 1 end
    if not comes_before(heap[child], key) then break end
    heap[at] = heap[child]
    at = child
  end
  if size > 0 then heap[at] = key end
end

---------------------------------------------------------------------------------------------------
-- Remembered orders

function watched.__newindex(value, key, field)
  rawset(value, key, field)
  local order = orders[value]
  if #order.added > #order.keys then
    orders[value] = nil
    setmetatable(value, nil)
  elseif field ~= nil then
    push(order.added, key)
  end
end

local function order_if_watched(value)
  if rawequal(real_metatable(value), watched) then return orders[value] end
end

-- A table with a metatable of its own cannot be watched, so its order only serves one walk.
local function remember(value, keys)
  local order = { keys = keys, gone = 0, at = 0, added = {} }
  orders[value] = order
  if not real_metatable(value) then setmetatable(value, watched) end
  return order
end

local function first_in_order(value, order)
  local at, first = next_entry(value, order.keys, order.gone)
  order.gone = first == nil and at or at - 1
  local added = order.added
  while added[1] ~= nil and rawget(value, added[1]) == nil do drop_lowest(added) end
  if added[1] ~= nil and (first == nil or comes_before(added[1], first)) then return added[1] end
  return first
end

-- The last position whose key does not come after `key`, which may have been deleted.
local function position_of(keys, key)
  local low, high = 0, #keys
  while low < high do
    local middle = (low + high + 1) // 2
    if comes_before(key, keys[middle]) then high = middle - 1 else low = middle end
  end
  return low
end

---------------------------------------------------------------------------------------------------

local function first_key(value)
  local order = order_if_watched(value)
  if order then return first_in_order(value, order) end
  orders[value] = nil
  local key, count = own.lowest_key(value)
  if count > LARGE and not real_metatable(value) then remember(value, own.sorted_keys(value)) end
  return key
end

local function entry_after(value, key)
  local order = orders[value]
  if not order or order.added[1] ~= nil or not real_metatable(value) then
    order = remember(value, own.sorted_keys(value))
  end
  if not rawequal(order.keys[order.at], key) then order.at = position_of(order.keys, key) end
  local next_key, field
  order.at, next_key, field = next_entry(value, order.keys, order.at)
  return next_key, field
end

-- A userdata may make a list afresh at each read. Libraries that walk with `next` count on
-- meeting the same table twice, so only `pairs` shows such a list, as if `__pairs` had made it up.
local function lasting_field(value, key)
  local field = value[key]
  if type(field) == "table" and not rawequal(field, value[key]) then return nil end
  return field
end

-- `next` for the embedder's objects, which have few keys.
local function host_entry_after(value, key)
  local is_past = key == nil
  for _, other in ipairs(host.keys(value)) do
    local field
    if is_past then field = lasting_field(value, other) end
    if field ~= nil then return other, field end
    is_past = is_past or other == key or comes_before(key, other)
  end
end

local function ordered_next(value, key)
  local next_key, field
  if type(value) == "userdata" then
    next_key, field = host_entry_after(value, key)
  elseif type(value) ~= "table" then
    return next(value)
  elseif key == nil then
    next_key = first_key(value)
    field = rawget(value, next_key)
  else
    next_key, field = entry_after(value, key)
  end
  if next_key == nil then return nil end
  return next_key, field
end
base.next = ordered_next

-- A save carries these closures, so they hold only data and functions of the library.
local function walk(value, keys, at)
  local last
  return function(_, key)
    if key ~= last then return ordered_next(value, key) end
    local field
    at, last, field = next_entry(value, keys, at)
    if last == nil then at = 0 end
    return last, field
  end, value, nil
end

local function walk_host(value, keys)
  local at = 0
  return function()
    while at < #keys do
      at = at + 1
      local field = value[keys[at]]
      if field ~= nil then return keys[at], field end
    end
  end, value, nil
end

function base.pairs(value)
  if type(value) == "userdata" then return walk_host(value, host.keys(value)) end
  if type(value) ~= "table" then
    error(string.format("bad argument #1 to 'pairs' (table expected, got %s)", type(value)), 2)
  end
  local metatable = real_metatable(value)
  if metatable and rawget(metatable, "__pairs") ~= nil then return pairs(value) end
  local order = order_if_watched(value)
  if order and order.added[1] == nil then
    first_in_order(value, order)
    return walk(value, order.keys, order.gone)
  end
  local keys = own.sorted_keys(value)
  if order or #keys > LARGE then remember(value, keys) end
  return walk(value, keys, 0)
end

---------------------------------------------------------------------------------------------------
-- In the first edition, keys that are objects went by what they hold.

local function signature(value, depth)
  local kind = type(value)
  if kind == "function" then return kind .. own.place_of(value) end
  if kind == "userdata" then return kind .. host.label(value) end
  if kind ~= "table" then return kind .. string.sub(tostring(value), 1, 100) end
  if depth == 0 then return kind end
  local fields = {}
  for key, field in next, value do fields[#fields + 1] = signature(key, 0) .. "=" .. signature(field, depth - 1) end
  parts.table.sort(fields)
  return kind .. table.concat(fields, ",")
end

local function order_by_contents(value)
  if type(value) ~= "table" then return end
  local objects, signatures = {}, {}
  for _, key in ipairs(own.sorted_keys(value)) do
    if base.type(key) == "table" or type(key) == "function" then
      objects[#objects + 1] = key
      signatures[key] = signature(key, 2)
    end
  end
  parts.table.sort(objects, function(one, other) return signatures[one] < signatures[other] end)
  for _, object in ipairs(objects) do own.make_youngest(object) end
  if order_if_watched(value) then setmetatable(value, nil) end
end

parts.first_edition = {}

function parts.first_edition.pairs(value)
  order_by_contents(value)
  return base.pairs(value)
end

function parts.first_edition.next(value, key)
  if key == nil then order_by_contents(value) end
  return ordered_next(value, key)
end
