//! Snake whose rules are a Lua file. `docs/architecture.md` is the map of these modules.

pub mod advice;
pub mod api;
pub mod assist;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod clock;
pub mod engine;
pub mod game;
pub mod language;
pub mod limits;
pub mod live_lua;
#[cfg(not(target_family = "wasm"))]
pub mod platform;
pub mod problem;
pub mod rules;
pub mod source;
#[cfg(not(target_family = "wasm"))]
pub mod terminal;
pub mod text;
#[cfg(target_family = "wasm")]
mod web;
pub mod window;
pub mod workspace;
