#![doc = include_str!("../../docs/live-lua.md")]

mod carry;
mod edition;
pub mod limits;
mod sandbox;

pub use carry::{Copier, Embedder, FileRole, Reload, Snapshot, TooTangledError, carry};
pub use edition::Edition;
pub use sandbox::upvalues::Upvalue;
pub use sandbox::{
    Birth, Bytecode, CallFrame, Environment, Metered, PRELUDE_NAME, Runaway, Sandbox, SandboxSetup,
    charge, charge_printing, chunk_name, create_function, create_observer, with_saved_budget,
    without_time_limit,
};
