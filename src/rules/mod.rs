//! Joins Lua to the game. Start at [`Script`]; `crate::api` declares what a script sees.
//!
//! `host`, `proxy` and `primitives` need each other, because a hook uses a primitive and a
//! primitive calls a hook. Every other module here uses only those that are listed before it.

mod handle;
mod read;
mod value;

mod describe;
mod probed_files;
pub mod record;

mod functions;
mod kept;
mod loader;
mod renew;
mod rule_values;
mod settings;
mod trace;

mod host;
mod primitives;
mod proxy;

mod after_step;
mod arrange;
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

pub use describe::ValueTree;
pub use goals::{Goal, GoalRecording, GoalVerdict, Goals};
pub use probed_files::{ProbedFile, ProbedFiles};
pub use script::{GameStart, LoadError, Script};

/// Stack for a thread that runs Lua.
pub const STACK_BYTES: usize = 16 * 1024 * 1024;
