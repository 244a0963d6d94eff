//! All that a rules file can set and use, as plain data. The checks, the advice, the reference and
//! the editor's types all come from here.

pub mod goals;
mod path;
pub mod play;
pub mod primitives;
pub mod reference;
pub mod rules;
mod types;

pub use path::{RuleKey, spelled, symbol_path};
pub use types::{DefaultValue, Field, Parameters, Record, Signature, Type, Words};

/// The globals that every script starts with.
#[rustfmt::skip]
pub const STANDARD_GLOBALS: &[&str] = &[
    "rules", "game", "grid", "snake", "math", "string", "table", "utf8", "print", "require", "pairs",
    "ipairs", "next", "type", "tostring", "tonumber", "select", "error", "assert", "pcall", "xpcall",
    "setmetatable", "getmetatable", "rawequal", "rawget", "rawlen", "rawset", "_G", "_VERSION",
];

/// Standard too, but a script may well have a variable of its own by such a name.
pub const LOADER_GLOBALS: &[&str] = &["load", "package"];

/// Libraries name these, so they can be read. A call of anything in them is refused.
pub const LEFT_OUT_GLOBALS: &[&str] = &[
    "collectgarbage",
    "coroutine",
    "debug",
    "dofile",
    "io",
    "loadfile",
    "os",
];

/// What `snake.name` gives for the first player's snake.
pub const FIRST_SNAKE_NAME: &str = "player";
