//! Joins Lua to the game. Start at [`Script`]; `crate::api` declares what a script sees.
//!
//! `host`, `proxy` and `primitives` need each other, because a hook uses a primitive and a
//! primitive calls a hook. Every other module here uses only those that are listed before it.

mod handle;
mod read;
mod value;

mod functions;
mod kept;
mod loader;
mod rule_values;
mod settings;
mod trace;

mod host;
mod primitives;
mod proxy;

mod after_step;
mod changes;
mod host_functions;
mod old_code;
mod reload;
mod variables;

mod guest;
mod lineup;

mod bots;

mod script;

mod goals;

pub use goals::{Goal, GoalVerdict, Goals};
pub use script::{GameStart, LoadError, Script};
pub use value::Definition;

/// Stack for a thread that runs Lua.
pub const STACK_BYTES: usize = 16 * 1024 * 1024;
