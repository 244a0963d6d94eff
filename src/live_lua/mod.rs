#![doc = include_str!("../../docs/live-lua.md")]

mod carry;
mod edition;
pub mod limits;
mod sandbox;

pub use carry::{Copier, Embedder, Reload, Role, Snapshot, TooTangledError, carry};
pub use edition::Edition;
pub use sandbox::upvalues::Upvalue;
pub use sandbox::{
    Birth, Bytecode, Environment, Frame, Metered, PRELUDE_NAME, Runaway, Sandbox, Setup, aside,
    charge, charge_printing, chunk_name, create_function, off_the_clock,
};
