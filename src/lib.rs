//! Snake whose rules are a Lua file. `docs/architecture.md` is the map of these modules.

pub mod game;
pub mod limits;
pub mod problem;
pub mod rules;
pub mod source;
pub mod text;
