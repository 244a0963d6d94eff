-- The prelude builds Lua's standard library, less whatever reaches outside, with each function that
-- could run for ever, or differ between two runs, replaced. This part has types, errors and metatables.
--
-- `own` holds the sandbox's functions in Rust, and `host` holds the embedder's. An embedder that gives
-- scripts any userdata must have `keys`, `rawget` and `label` there, so that those can pass for tables.
local own, host, parts = ...

-- The embedder may leave any of these out.
host.refuse = host.refuse or function(name) error("`" .. name .. "` is left out", 3) end
host.plain_error = host.plain_error or function(value) return type(value) == "userdata" and tostring(value) or value end
for _, name in ipairs { "print", "random", "randomseed", "require" } do
  host[name] = host[name] or function() host.refuse(name) end
end

local base = {
  _VERSION = _VERSION, assert = assert, error = error, ipairs = ipairs, select = select,
  tonumber = tonumber, rawequal = rawequal, require = host.require,
}
parts.base = base

-- A table that `next` is keeping in order has this metatable, which scripts never see.
local watched = {}
parts.services = { watched = watched }

-- A closure whose one variable is shared with nothing, for a save to give to a copied function.
function parts.services.fresh_variable()
  local value -- luacheck: ignore 221
  return function() return value end
end

-- The embedder's objects are userdata, but to a script they are tables.
function base.type(value)
  local kind = type(value)
  return kind == "userdata" and "table" or kind
end

function base.rawget(value, key)
  if type(value) == "userdata" then return host.rawget(value, key) end
  return rawget(value, key)
end

function base.rawset(value, key, field)
  if type(value) ~= "userdata" and not rawequal(own.real_metatable(value), watched) then
    return rawset(value, key, field)
  end
  value[key] = field
  return value
end

function base.rawlen(value)
  if type(value) ~= "userdata" then return rawlen(value) end
  local length = 0
  while host.rawget(value, length + 1) ~= nil do length = length + 1 end
  return length
end

---------------------------------------------------------------------------------------------------
-- Errors

local function unless_stopped(ok, ...)
  if ok then return ok, ... end
  if own.is_stopped() then error(false) end
  return false, host.plain_error((...))
end

function base.pcall(...)
  return unless_stopped(pcall(...))
end

-- The handler runs once the stack has unwound, because until then the budget may not be counting.
function base.xpcall(action, handler, ...)
  local results = table.pack(base.pcall(action, ...))
  if results[1] then return table.unpack(results, 1, results.n) end
  return false, (select(2, base.pcall(handler, results[2])))
end

---------------------------------------------------------------------------------------------------
-- Metatables. When garbage is collected differs between runs, so a script must never see it happen.

local metatables = setmetatable({}, { __mode = "k" })

-- Lua only calls a `__gc` that is there at this moment.
local function attach(set, value, metatable)
  if type(metatable) ~= "table" then return set(value, metatable) end
  metatables[metatable] = true
  local finalizer = rawget(metatable, "__gc")
  if finalizer == nil then return set(value, metatable) end
  rawset(metatable, "__gc", nil)
  local ok, result = pcall(set, value, metatable)
  base.rawset(metatable, "__gc", finalizer)
  if not ok then error(result, 0) end
  return result
end

function base.setmetatable(value, metatable)
  return attach(setmetatable, value, metatable)
end

function parts.services.set_metatable(value, metatable)
  attach(own.set_real_metatable, value, metatable)
end

function base.getmetatable(value)
  local kind = type(value)
  if kind == "userdata" or kind == "number" or rawequal(own.real_metatable(value), watched) then return nil end
  return getmetatable(value)
end

-- Collects garbage with each `__mode` hidden, so that a weak table keeps all that is in it.
function parts.services.collect()
  local modes = setmetatable({}, { __mode = "k" })
  for metatable in next, metatables do modes[metatable] = rawget(metatable, "__mode") end
  for metatable in next, modes do rawset(metatable, "__mode", false) end
  collectgarbage()
  for metatable, mode in next, modes do rawset(metatable, "__mode", mode) end
end
