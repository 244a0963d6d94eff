-- Lists: the C functions loop as far as they are told to, so they are paid for first.
local own, _, parts = ...
local base = parts.base

local to_integer = math.tointeger
local insert, remove, select = table.insert, table.remove, select

local tables = { pack = table.pack, unpack = table.unpack }
parts.table = tables

local function pay_for(first, last)
  first, last = to_integer(first), to_integer(last)
  local length = first and last and last - (first + 0.0) or 0
  if length > 100 then own.charge(length / 4) end
end

function tables.move(from, first, last, ...)
  pay_for(first, last)
  return table.move(from, first, last, ...)
end

function tables.concat(list, separator, first, last)
  if base.type(list) == "table" then last = last or #list end
  pay_for(first or 1, last)
  return table.concat(list, separator, first, last)
end

local function is_position(list, position)
  return base.type(list) == "table" and to_integer(position) ~= nil
end

function tables.insert(list, ...)
  if select("#", ...) ~= 2 then return insert(list, ...) end
  local position, value = ...
  if not is_position(list, position) then return insert(list, ...) end
  local length = #list
  position = to_integer(position)
  if position < 1 or position > length + 1 then error("bad argument #2 to 'insert' (position out of bounds)", 2) end
  tables.move(list, position, length, position + 1)
  list[position] = value
end

function tables.remove(list, position)
  if position == nil or not is_position(list, position) then return remove(list, position) end
  local length = #list
  position = to_integer(position)
  if position ~= length and (position < 1 or position > length + 1) then
    error("bad argument #2 to 'remove' (position out of bounds)", 2)
  end
  local value = list[position]
  tables.move(list, position + 1, length, position)
  list[math.max(length, position)] = nil
  return value
end

---------------------------------------------------------------------------------------------------
-- Sorting. Lua's own picks its pivots from the clock, so it only gets lists in which ties cannot show.

local function is_less(one, other) return one < other end

-- `nil` for a value that may be told from its equal, is slow to compare, or has no order.
local function sortable_kind(value)
  if type(value) == "string" then return #value <= 200 and "string" or nil end
  if type(value) == "number" and value == value and (value ~= 0 or math.type(value) == "integer") then
    return math.type(value)
  end
end

local function has_no_visible_ties(list)
  if type(list) ~= "table" or own.real_metatable(list) then return false end
  local kind = sortable_kind(list[1])
  for i = 2, #list do
    if sortable_kind(list[i]) ~= kind then return false end
  end
  return kind ~= nil
end

-- Merges the run that starts at `left` with the one that starts at `middle`, and keeps ties in order.
local function merge(from, to, left, middle, finish, comes_first)
  local right = middle
  for i = left, finish - 1 do
    if left < middle and (right >= finish or not comes_first(from[right], from[left])) then
      to[i] = from[left]
      left = left + 1
    else
      to[i] = from[right]
      right = right + 1
    end
  end
end

function tables.sort(list, comes_first)
  if base.type(list) ~= "table" then return table.sort(list) end
  local length = #list
  if comes_first == nil and has_no_visible_ties(list) then
    own.charge(length * 40)
    return table.sort(list)
  end
  local from, to = tables.move(list, 1, length, 1, {}), {}
  local run, finish = 1, length + 1
  while run < length do
    for start = 1, length, 2 * run do
      merge(from, to, start, math.min(start + run, finish), math.min(start + 2 * run, finish), comes_first or is_less)
    end
    from, to = to, from
    run = 2 * run
  end
  table.move(from, 1, length, 1, list)
end
