-- Builds the globals that a script gets: Lua's standard library, less whatever reaches outside,
-- with each function that could run for ever, or differ between two runs, replaced.
local host = ...

local copy_of, natural_sort = table.move, table.sort
local concat, pack, unpack = table.concat, table.pack, table.unpack
local format, to_integer, huge = string.format, math.tointeger, math.maxinteger
local find, gmatch, gsub, rep, sub = string.find, string.gmatch, string.gsub, string.rep, string.sub

local function copy(from, to)
  for key, value in next, from do to[key] = value end
  return to
end

local base = {
  _VERSION = _VERSION, assert = assert, error = error, ipairs = ipairs, select = select,
  tonumber = tonumber, rawequal = rawequal, require = host.require,
}
local strings, tables, maths = copy(string, {}), copy(table, {}), copy(math, {})
strings.dump = nil
maths.random, maths.randomseed = host.random, host.randomseed

-- The rules and the primitives are userdata, but to a script they are tables.
function base.type(value)
  local kind = type(value)
  return kind == "userdata" and "table" or kind
end

function base.rawget(value, key)
  if type(value) == "userdata" then return value[key] end
  return rawget(value, key)
end

function base.rawset(value, key, field)
  if type(value) ~= "userdata" then return rawset(value, key, field) end
  value[key] = field
  return value
end

function base.rawlen(value)
  return type(value) == "userdata" and #value or rawlen(value)
end

---------------------------------------------------------------------------------------------------
-- Errors and metatables

local function unless_stopped(ok, ...)
  if ok then return ok, ... end
  if host.is_stopped() then error(false) end
  return false, host.plain_error((...))
end

function base.pcall(...)
  return unless_stopped(pcall(...))
end

-- The handler runs once the stack has unwound, because until then the budget may not be counting.
function base.xpcall(action, handler, ...)
  local results = pack(base.pcall(action, ...))
  if results[1] then return unpack(results, 1, results.n) end
  return false, (select(2, base.pcall(handler, results[2])))
end

function base.setmetatable(value, metatable)
  if type(metatable) == "table" and (rawget(metatable, "__gc") ~= nil or rawget(metatable, "__mode") ~= nil) then
    host.refuse("`__gc` and `__mode` are not available: with them, a game would not play the same way twice.")
  end
  return setmetatable(value, metatable)
end

-- Strings share one metatable, which outlives the script.
function base.getmetatable(value)
  if type(value) == "string" then return copy(getmetatable(""), {}) end
  return type(value) == "table" and getmetatable(value) or nil
end

---------------------------------------------------------------------------------------------------
-- Text: no addresses, and no search that does not end

local labels, label_count

function base.tostring(value)
  local kind = type(value)
  local metatable = kind == "table" and getmetatable(value)
  local has_own = type(metatable) == "table" and rawget(metatable, "__tostring")
  if (kind ~= "table" and kind ~= "function") or has_own then return tostring(value) end
  if not labels[value] then
    label_count = label_count + 1
    labels[value] = format("%s: 0x%08x", kind, label_count)
  end
  return labels[value]
end

function base.print(...)
  local parts = pack(...)
  for i = 1, parts.n do parts[i] = base.tostring(parts[i]) end
  host.print(concat(parts, "\t"))
end

function strings.format(template, ...)
  if type(template) == "string" and find(gsub(template, "%%%%", ""), "%%[-%d]*p") then
    host.refuse("`%p` is not available: an address is different in every run. Use `%s`.")
  end
  local values = pack(...)
  for i = 1, values.n do
    if type(values[i]) == "table" or type(values[i]) == "function" then values[i] = base.tostring(values[i]) end
  end
  return format(template, unpack(values, 1, values.n))
end

local function is_text(value)
  return type(value) == "string" or type(value) == "number"
end

local function rehearse(subject, pattern, init, is_plain, can_anchor, most)
  if is_text(subject) and is_text(pattern) then
    host.rehearse(subject, pattern, to_integer(init) or 1, is_plain, can_anchor, most)
  end
end

function strings.find(subject, pattern, init, plain)
  -- Lua also searches as plain text when the pattern has no special characters.
  local is_plain = plain or (is_text(pattern) and not find(pattern, "[%^$*+?.([%%-]"))
  rehearse(subject, pattern, init, not not is_plain, true, 1)
  return find(subject, pattern, init, plain)
end

function strings.match(subject, pattern, init)
  rehearse(subject, pattern, init, false, true, 1)
  return string.match(subject, pattern, init)
end

function strings.gmatch(subject, pattern, init)
  rehearse(subject, pattern, init, false, false, huge)
  local next_match = gmatch(subject, pattern, init)
  return next_match
end

function strings.gsub(subject, pattern, replacement, most)
  rehearse(subject, pattern, 1, false, true, math.max(to_integer(most) or huge, 0))
  -- Each match reads the whole replacement, even one that comes to nothing.
  if is_text(subject) and type(replacement) == "string" and #replacement > 100 then
    host.charge(select(2, gsub(subject, pattern, "", most)) * (#replacement / 8))
  end
  return gsub(subject, pattern, replacement, most)
end

function strings.rep(text, count, separator)
  if is_text(text) and to_integer(count) and (separator == nil or is_text(separator)) then
    local size = #(text .. (separator or ""))
    if size == 0 then return "" end
    if size * (count + 0.0) > host.memory_limit then host.out_of_memory() end
  end
  return rep(text, count, separator)
end

---------------------------------------------------------------------------------------------------
-- Lists: the C functions loop as far as they are told to, so they are paid for first

local function pay_for(first, last)
  first, last = to_integer(first), to_integer(last)
  if first and last and last - (first + 0.0) > 100 then host.charge((last - (first + 0.0)) / 4) end
end

function tables.move(from, first, last, ...)
  pay_for(first, last)
  return copy_of(from, first, last, ...)
end

function tables.concat(list, separator, first, last)
  if base.type(list) == "table" then last = last or #list end
  pay_for(first or 1, last)
  return concat(list, separator, first, last)
end

local function is_position(list, position)
  return base.type(list) == "table" and to_integer(position) ~= nil
end

function tables.insert(list, ...)
  local position, value = ...
  if select("#", ...) ~= 2 or not is_position(list, position) then return table.insert(list, ...) end
  local length = #list
  position = to_integer(position)
  if position < 1 or position > length + 1 then error("bad argument #2 to 'insert' (position out of bounds)", 2) end
  tables.move(list, position, length, position + 1)
  list[position] = value
end

function tables.remove(list, position)
  if not is_position(list, position) then return table.remove(list, position) end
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

local function is_less(a, b) return a < b end

-- A merge sort, which keeps ties in order. Lua's own picks its pivots from the clock.
function tables.sort(list, comes_first)
  if base.type(list) ~= "table" then return natural_sort(list) end
  comes_first = comes_first or is_less
  local length, run = #list, 1
  local from, to = tables.move(list, 1, length, 1, {}), {}
  while run < length do
    for start = 1, length, 2 * run do
      local left, right = start, start + run
      local left_end, right_end = math.min(right, length + 1), math.min(right + run, length + 1)
      for i = start, right_end - 1 do
        if left < left_end and (right >= right_end or not comes_first(from[right], from[left])) then
          to[i], left = from[left], left + 1
        else
          to[i], right = from[right], right + 1
        end
      end
    end
    from, to, run = to, from, 2 * run
  end
  copy_of(from, 1, length, 1, list)
end

---------------------------------------------------------------------------------------------------
-- Keys in one order: numbers, then text, then the rest by what they hold

local function signature(value, depth)
  local kind = type(value)
  if kind == "function" or kind == "userdata" then return kind .. host.order(value) end
  if kind ~= "table" then return kind .. sub(tostring(value), 1, 100) end
  if depth == 0 then return kind end
  local parts = {}
  for key, field in next, value do parts[#parts + 1] = signature(key, 0) .. "=" .. signature(field, depth - 1) end
  tables.sort(parts)
  return kind .. concat(parts, ",")
end

local function sorted_keys(value)
  if type(value) == "userdata" then return host.keys(value) end
  local numbers, texts, others = {}, {}, {}
  local by_kind = { number = numbers, string = texts }
  for key in next, value do
    local keys = by_kind[type(key)] or others
    keys[#keys + 1] = key
  end
  for i = 1, #numbers do
    if numbers[i] ~= i then
      pay_for(1, 16 * #numbers)
      natural_sort(numbers)
      break
    end
  end
  pay_for(1, 16 * #texts)
  -- Comparing long texts is slow, and only a sort in Lua can be stopped part of the way through.
  local is_heavy = false
  for i = 1, #texts do is_heavy = is_heavy or #texts[i] > 200 end
  if is_heavy then tables.sort(texts) else natural_sort(texts) end
  if others[2] ~= nil then
    local signatures = {}
    for i = 1, #others do signatures[others[i]] = signature(others[i], 2) end
    tables.sort(others, function(a, b) return signatures[a] < signatures[b] end)
  end
  copy_of(texts, 1, #texts, #numbers + 1, numbers)
  return copy_of(others, 1, #others, #numbers + 1, numbers)
end

-- The first key after position `at` that still holds something.
local function advance(value, keys, at)
  for i = at + 1, #keys do
    local field
    if type(value) == "table" then field = rawget(value, keys[i]) else field = value[keys[i]] end
    if field ~= nil then return i, keys[i], field end
  end
  return #keys
end

local walks = setmetatable({}, { __mode = "k" })

-- The first of `sorted_keys`, with no sorting: `next(t)` is often only a test for an empty table.
local function first_key(value)
  if type(value) == "userdata" then return host.keys(value)[1] end
  local number, text
  for key in next, value do
    local kind = type(key)
    if kind == "string" then
      if not text or key < text then text = key end
    elseif kind == "number" and (not number or key < number) then
      number = key
    end
  end
  return number or text or sorted_keys(value)[1]
end

function base.next(value, key)
  if base.type(value) ~= "table" then return next(value) end
  local walk = walks[value] or { keys = {}, at = 0 }
  walks[value] = walk
  if key == nil then
    walk.first = first_key(value)
    if walk.first == nil then return nil end
    return walk.first, base.rawget(value, walk.first)
  elseif rawequal(key, walk.first) then
    -- The first key may have been deleted since, which Lua allows.
    walk.keys, walk.first = sorted_keys(value), nil
    walk.at = rawequal(walk.keys[1], key) and 1 or 0
  elseif not rawequal(walk.keys[walk.at], key) then
    local is_fresh = false
    walk.at = 0
    while not rawequal(walk.keys[walk.at], key) do
      walk.at = walk.at + 1
      if walk.at > #walk.keys then
        if is_fresh then error("invalid key to 'next'", 2) end
        walk.keys, walk.at, is_fresh = sorted_keys(value), 0, true
      end
    end
  end
  local found, field
  walk.at, found, field = advance(value, walk.keys, walk.at)
  if found == nil then return nil end
  return found, field
end

function base.pairs(value)
  local metatable = type(value) == "table" and getmetatable(value)
  local has_own = type(metatable) == "table" and rawget(metatable, "__pairs")
  if has_own then return pairs(value) end
  if base.type(value) ~= "table" then
    error(format("bad argument #1 to 'pairs' (table expected, got %s)", type(value)), 2)
  end
  local keys, at = sorted_keys(value), 0
  return function()
    local key, field
    at, key, field = advance(value, keys, at)
    return key, field
  end, value, nil
end

---------------------------------------------------------------------------------------------------

local libraries = { string = strings, table = tables, math = maths, utf8 = utf8 }
local weak_keys = { __mode = "k" }

return function()
  local globals = copy(base, {})
  for name, library in next, libraries do globals[name] = copy(library, {}) end
  globals._G = globals
  getmetatable("").__index = globals.string
  labels, label_count = setmetatable({}, weak_keys), 0
  return globals
end
