//! Names and ways of writing that belong to other languages, or that the sandbox leaves out.

use super::{Advice, Edit};
use crate::source::tokens::Token;

pub const SLASH_COMMENT: &str = "A comment in Lua starts with `--`, not `//`.";
pub const PLAIN_END: &str = "Lua closes every block with a plain `end`.";
pub const ONE_EQUALS: &str = "To set a value, write one `=`. `==` only compares two values.";
pub const RGB_COLOR: &str = "A colour goes in quotes, as in `\"rgb(255, 0, 0)\"`.";

/// Advises quotes round a `#` and the token after it.
pub fn unquoted_color(hash: Token, digits: Token) -> Advice {
    let color = format!("\"#{}\"", digits.text);
    let sentence = format!("A colour goes in quotes: `{color}`.");
    Advice::with_edit(sentence, Edit::Bytes(hash.start..digits.end(), color))
}

/// Whether the name is another language's `true` or `false`, which nobody tests on purpose.
pub fn is_truth_value(name: &str) -> bool {
    matches!(name, "True" | "TRUE" | "False" | "FALSE")
}

/// Returns Lua's own word for another language's, where that is used in just the same way.
pub fn translation(name: &str) -> Option<&'static str> {
    Some(match name {
        "True" | "TRUE" | "yes" => "true",
        "False" | "FALSE" | "no" => "false",
        "None" | "null" | "NULL" | "undefined" | "Nil" => "nil",
        "str" | "String" => "tostring",
        "int" | "parseInt" | "floor" => "math.floor",
        "float" | "Number" => "tonumber",
        "randint" => "math.random",
        "min" => "math.min",
        "max" => "math.max",
        "abs" => "math.abs",
        "sqrt" => "math.sqrt",
        "unpack" => "table.unpack",
        _ => return None,
    })
}

/// Returns advice on what to write in place of another language's name.
pub fn instead_of(name: &str) -> Option<&'static str> {
    Some(match name {
        "True" | "TRUE" | "yes" => "Lua writes it `true`.",
        "False" | "FALSE" | "no" => "Lua writes it `false`.",
        "None" | "null" | "NULL" | "undefined" | "Nil" => "Lua's word for nothing is `nil`.",
        "len" => "Lua counts a list with `#`, as in `#game.foods`.",
        "str" | "String" => "Use `tostring(…)`.",
        "int" | "parseInt" | "round" | "floor" => "Use `math.floor`.",
        "float" | "Number" => "Use `tonumber(…)`.",
        "range" => "Lua counts with `for i = 1, 10 do`.",
        "random" | "rand" | "randint" => "Use `math.random(lowest, highest)`.",
        "min" => "Use `math.min`.",
        "max" => "Use `math.max`.",
        "abs" => "Use `math.abs`.",
        "sqrt" => "Use `math.sqrt`.",
        "rgb" | "rgba" | "hsl" => RGB_COLOR,
        "unpack" => "Use `table.unpack`.",
        "console" | "alert" | "printf" => "Use `print(…)` or `game:say(…)`.",
        "this" | "self" => "Name the thing itself, such as `snake`.",
        "wait" | "sleep" | "setTimeout" | "coroutine" => {
            "To do something later, write `game:after(10, function() … end)`. It counts steps, and the \
             game goes on meanwhile."
        }
        "love" => "It belongs to LÖVE games. Use `rules.on_step` and `rules.on_draw`.",
        "os" => {
            "Rules cannot reach the computer or its clock. `game.time` counts the seconds of play."
        }
        "io" => "Rules cannot read or write files. `print` shows a value.",
        "loadstring" => "Use `load`.",
        "loadfile" | "dofile" => "Rules load other files only with `require`.",
        "debug" | "collectgarbage" | "warn" => {
            "It is left out, so that any rules file is safe to run."
        }
        _ => return None,
    })
}
