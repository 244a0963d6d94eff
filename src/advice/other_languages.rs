//! Names and ways of writing that belong to other languages, or that the sandbox leaves out.

use super::{Advice, Edit};
use crate::language::{Message, MessageId, message, message_id};
use crate::source::tokens::Token;

pub const SLASH_COMMENT: MessageId = message_id!("foreign-slash-comment");
pub const PLAIN_END: MessageId = message_id!("foreign-plain-end");
pub const ONE_EQUALS: MessageId = message_id!("foreign-one-equals");
pub const RGB_COLOR: MessageId = message_id!("foreign-rgb-color");

/// Advises quotes round a `#` and the token after it.
pub fn unquoted_color(hash: Token, digits: Token) -> Advice {
    let color = format!("\"#{}\"", digits.text);
    let sentence = message!("foreign-hash-color", color = &color);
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
pub fn instead_of(name: &str) -> Option<Message> {
    Some(match name {
        "True" | "TRUE" | "yes" => message!("instead-spelling", code = "true"),
        "False" | "FALSE" | "no" => message!("instead-spelling", code = "false"),
        "None" | "null" | "NULL" | "undefined" | "Nil" => message!("instead-of-null"),
        "len" => message!("instead-of-len"),
        "str" | "String" => message!("instead-use", code = "tostring(…)"),
        "int" | "parseInt" | "round" | "floor" => message!("instead-use", code = "math.floor"),
        "float" | "Number" => message!("instead-use", code = "tonumber(…)"),
        "range" => message!("instead-of-range"),
        "random" | "rand" | "randint" => message!("instead-of-random"),
        "min" => message!("instead-use", code = "math.min"),
        "max" => message!("instead-use", code = "math.max"),
        "abs" => message!("instead-use", code = "math.abs"),
        "sqrt" => message!("instead-use", code = "math.sqrt"),
        "rgb" | "rgba" | "hsl" => RGB_COLOR.into(),
        "unpack" => message!("instead-use", code = "table.unpack"),
        "console" | "alert" | "printf" => message!("instead-of-console"),
        "this" | "self" => message!("instead-of-this"),
        "wait" | "sleep" | "setTimeout" | "coroutine" => {
            message!("instead-of-wait")
        }
        "love" => message!("instead-of-love"),
        "os" => {
            message!("instead-of-os")
        }
        "io" => message!("instead-of-io"),
        "loadstring" => message!("instead-use", code = "load"),
        "loadfile" | "dofile" => message!("instead-of-dofile"),
        "debug" | "collectgarbage" | "warn" => {
            message!("instead-of-debug")
        }
        _ => return None,
    })
}
