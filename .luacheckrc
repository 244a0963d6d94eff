std = "lua54"
max_line_length = 120

local rules_file = {
  globals = { "rules", "snake" },
  read_globals = {
    "grid",
    game = { other_fields = true, fields = { kept = { read_only = false, other_fields = true } } },
  },
  -- Globals are how a value lasts over a save.
  allow_defined = true,
  -- The game's watch list reads a global that no script does.
  ignore = { "131" },
}
files["scripts"] = rules_file
files["tests/bench/rules.lua"] = rules_file
files["tests/bench/calls.lua"] = rules_file
files["tests/fuzz"] = rules_file
files["tests/cases"] = rules_file
-- A lesson shows whole signatures, for the class to use.
files["scripts/lessons"] = { unused_args = false }
files["scripts/lessons/goals"] = { read_globals = { "goal" } }
files["tests/stored/lesson-goals"] = { read_globals = { "goal", "rules", "snake", "game", "grid" } }
