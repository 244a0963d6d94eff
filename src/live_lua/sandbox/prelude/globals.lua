-- Gives each script globals of its own, with copies of the libraries.
local own, host, parts = ...

local function copy(from, to)
  for key, value in next, from do to[key] = value end
  return to
end

parts.system_math = copy({ random = host.random, randomseed = host.randomseed }, copy(math, {}))
parts.math = copy(own.maths, copy(parts.system_math, {}))
parts.utf8 = utf8
parts.string_metatable = copy(getmetatable(""), {})
parts.string_metatable.__index = nil
-- These iterators are listed so that a save can carry them.
parts.iterators = { ipairs = ipairs({}), codes = utf8.codes(""), lax_codes = utf8.codes("", true) }

function parts.services.fresh_environment(is_first_edition)
  local globals = copy(parts.base, {})
  if is_first_edition then copy(parts.first_edition, globals) end
  globals._G = globals
  globals.math = copy(is_first_edition and parts.system_math or parts.math, {})
  globals.string = copy(parts.string, {})
  globals.table = copy(parts.table, {})
  globals.utf8 = copy(parts.utf8, {})
  local loaded, preload = parts.services.add_libraries(globals, is_first_edition)
  local string_metatable = copy(parts.string_metatable, { __index = globals.string })
  own.set_real_metatable("", string_metatable)
  return globals, string_metatable, parts.services.fresh_labels(), loaded, preload
end
