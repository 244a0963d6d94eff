-- What other people's libraries expect to find: `load`, `package`, and the names of what is left out.
local own, host, parts = ...

-- These belong to the script that has this state now.
local globals, has_libraries

local function text_from(reader)
  local pieces = {}
  for piece in reader do
    if piece == "" then break end
    pieces[#pieces + 1] = piece
  end
  return parts.table.concat(pieces)
end

-- Only text is ever loaded. Some texts, such as a long chain of `elseif`, take quadratic time.
function parts.load(chunk, name, mode, ...)
  if type(chunk) == "function" then chunk, name = text_from(chunk), name or "=(load)" end
  if type(chunk) ~= "string" then error("bad argument #1 to 'load' (string expected, got " .. type(chunk) .. ")", 2) end
  if name ~= nil and type(name) ~= "string" and type(name) ~= "number" then
    error("bad argument #2 to 'load' (string expected, got " .. type(name) .. ")", 2)
  end
  -- Only the text is paid for, so these are cut short. Lua shows no more of a name anyway.
  name = string.sub(name or chunk, 1, 200)
  mode = mode and string.sub(mode, 1, 10)
  own.charge(100 + 2 * #chunk + (#chunk) ^ 2 / 1000)
  if mode and not string.find(mode, "t", 1, true) then return nil, "only text can be loaded" end
  local environment = globals
  if select("#", ...) > 0 then environment = ... end
  return load(chunk, name, "t", environment)
end

local LEFT_OUT = {
  coroutine = { "close", "create", "isyieldable", "resume", "running", "status", "wrap", "yield" },
  debug = { "gethook", "getlocal", "getmetatable", "getregistry", "getupvalue", "sethook", "setlocal",
    "setmetatable", "setupvalue" },
  io = { "close", "flush", "input", "lines", "open", "output", "popen", "read", "tmpfile", "type", "write" },
  os = { "clock", "date", "difftime", "execute", "exit", "getenv", "remove", "rename", "setlocale", "time", "tmpname" },
}

local refusals = {}
parts.refusals = refusals
for _, name in ipairs { "collectgarbage", "coroutine", "debug", "dofile", "io", "loadfile", "os" } do
  refusals[name] = function() host.refuse(name) end
end

local function left_out(name)
  local library = {}
  for _, member in ipairs(LEFT_OUT[name]) do library[member] = refusals[name] end
  return library
end

-- Libraries ask these for names and messages. They can be answered without giving anything away.
local harmless_debug = {
  getinfo = function() return { source = "=?", short_src = "?", currentline = -1, linedefined = -1, what = "Lua" } end,
  traceback = function(message) return message or "" end,
}
parts.harmless_debug = harmless_debug

function parts.services.offer_debug()
  if not has_libraries or rawget(globals, "debug") ~= nil then return end
  local library = left_out("debug")
  library.getinfo, library.traceback = harmless_debug.getinfo, harmless_debug.traceback
  parts.base.rawset(globals, "debug", library)
end

-- Returns the tables that `require` looks in.
function parts.services.add_libraries(new_globals, is_first_edition)
  globals, has_libraries = new_globals, not is_first_edition
  local loaded, preload = {}, {}
  if is_first_edition then return loaded, preload end
  globals.load = parts.load
  globals.package = { loaded = loaded, preload = preload, config = "/\n;\n?\n!\n-\n", path = "?.lua;?/init.lua" }
  globals.collectgarbage, globals.dofile, globals.loadfile = refusals.collectgarbage, refusals.dofile, refusals.loadfile
  globals.coroutine, globals.io, globals.os = left_out("coroutine"), left_out("io"), left_out("os")
  globals.io.stdout, globals.io.stderr = { write = refusals.io }, { write = refusals.io }
  return loaded, preload
end
