//! Everything that touches Lua. The surface that scripts see is declared in [`schema`] and
//! [`primitives`]; checking, advice, the editor's types and the reference all come from there.

mod advice;
mod book;
mod carry;
mod changes;
mod check;
mod hooks;
mod host;
mod primitives;
mod proxy;
pub mod reference;
mod sandbox;
mod schema;
mod script;
mod settings;
mod snapshot;
mod value;
mod watch_list;

pub use advice::Slips;
pub use script::{Refusal, Script};
pub use value::Definition;

/// Stack for a thread that runs Lua: scripts and primitives may call each other 200 deep.
pub const STACK_BYTES: usize = 16 * 1024 * 1024;
