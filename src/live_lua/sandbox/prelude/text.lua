-- Text: no addresses, and no search that does not end.
local own, host, parts = ...
local base = parts.base

local concat, pack, unpack = table.concat, table.pack, table.unpack
local to_integer, huge = math.tointeger, math.maxinteger
local find, format, gmatch, gsub, match = string.find, string.format, string.gmatch, string.gsub, string.match

local strings = {}
for name, action in next, string do strings[name] = action end
strings.dump = nil
parts.string = strings

---------------------------------------------------------------------------------------------------
-- Objects are numbered as they are first shown.

local labels

function parts.services.fresh_labels()
  labels = setmetatable({ count = 0 }, { __mode = "k" })
  return labels
end

local function has_address(value)
  local kind = type(value)
  return kind == "table" or kind == "function" or kind == "userdata"
end

local function address(value)
  if not has_address(value) then return "(null)" end
  if not labels[value] then
    labels.count = labels.count + 1
    labels[value] = labels.count
  end
  return format("0x%08x", labels[value])
end

function base.tostring(value)
  if not has_address(value) then return tostring(value) end
  local metatable = own.real_metatable(value)
  if metatable and rawget(metatable, "__tostring") ~= nil then return tostring(value) end
  local name = metatable and rawget(metatable, "__name")
  return (type(name) == "string" and name or type(value)) .. ": " .. address(value)
end

function base.print(...)
  local pieces = pack(...)
  for i = 1, pieces.n do pieces[i] = base.tostring(pieces[i]) end
  host.print(concat(pieces, "\t"))
end

-- Turns each `%p` into a `%s` of the value's number.
local function without_addresses(template, values)
  local position = 0
  return (gsub(template, "%%([-+ #%d.]*)(.?)", function(flags, kind)
    if kind == "%" then return end
    position = position + 1
    if kind ~= "p" then return end
    values[position] = address(values[position])
    return "%" .. flags .. "s"
  end))
end

local is_plain_format = own.is_plain_format

function strings.format(template, ...)
  if is_plain_format(template, ...) then return format(template, ...) end
  local values = pack(...)
  if type(template) == "string" then
    own.charge(#template / 4)
    if find(template, "p", 1, true) then template = without_addresses(template, values) end
  end
  for i = 1, values.n do
    if has_address(values[i]) then values[i] = base.tostring(values[i]) end
  end
  return format(template, unpack(values, 1, values.n))
end

---------------------------------------------------------------------------------------------------
-- Searches are rehearsed in Rust first, to learn what they cost.

local function is_text(value)
  return type(value) == "string" or type(value) == "number"
end

local function rehearse(subject, pattern, init, is_plain, can_anchor, most)
  if is_text(subject) and is_text(pattern) then
    own.rehearse(subject, pattern, to_integer(init) or 1, is_plain, can_anchor, most)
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
  return match(subject, pattern, init)
end

-- A save carries a search, but not Lua's own iterator. That is kept here, with its count of matches.
local iterators = setmetatable({}, { __mode = "k" })

local function iterator_for(search)
  local known = iterators[search]
  if known and known.taken == search.taken then return known end
  rehearse(search.subject, search.pattern, search.init, false, false, huge)
  known = { next_match = gmatch(search.subject, search.pattern, search.init), taken = search.taken }
  for _ = 1, search.taken do known.next_match() end
  iterators[search] = known
  return known
end

local function next_match(search)
  local iterator = iterator_for(search)
  search.taken = search.taken + 1
  iterator.taken = search.taken
  return iterator.next_match()
end
parts.services.next_match = next_match

function strings.gmatch(subject, pattern, init)
  local search = { subject = subject, pattern = pattern, init = init, taken = 0 }
  iterator_for(search)
  return function() return next_match(search) end
end

function strings.gsub(subject, pattern, replacement, most)
  rehearse(subject, pattern, 1, false, true, math.max(to_integer(most) or huge, 0))
  -- Each match reads the whole replacement, even one that comes to nothing.
  if is_text(subject) and type(replacement) == "string" and #replacement > 100 then
    own.charge(select(2, gsub(subject, pattern, "", most)) * (#replacement / 8))
  end
  return gsub(subject, pattern, replacement, most)
end

function strings.rep(text, count, separator)
  if is_text(text) and to_integer(count) and (separator == nil or is_text(separator)) then
    local size = #(text .. (separator or ""))
    if size == 0 then return "" end
    if size * (count + 0.0) > own.memory_limit then own.out_of_memory() end
    if count + 0 > 100 then own.charge(count / 4) end
  end
  return string.rep(text, count, separator)
end

---------------------------------------------------------------------------------------------------
-- A `long` and a `size_t` have 8 bytes here, whatever they have on this system.

local SIZES = { l = "i8", L = "I8", T = "I8", s = "s8" }

for _, name in ipairs { "pack", "packsize", "unpack" } do
  local action = string[name]
  strings[name] = function(layout, ...)
    if type(layout) == "string" then
      own.charge(#layout / 4)
      layout = gsub(layout, "([lLTs])(%d*)", function(option, size) return size == "" and SIZES[option] end)
    end
    return action(layout, ...)
  end
end
