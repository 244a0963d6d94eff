//! A game with its rules, its journal and its clock. Nothing here needs a window.

mod autopilot;
mod history;
mod journal;
mod play;
pub mod replay;
pub mod session;
pub mod sim;
pub mod study;
mod turns;
mod view;
mod what_if;
mod worker;

pub use autopilot::Autopilot;
pub use history::Milestone;
pub use journal::Journal;
pub use play::Game;
pub use view::{SnakeView, View};
pub use what_if::{Future, WhatIf};
pub use worker::{Remote, Worker};

/// A thread with the stack that Lua needs.
pub fn lua_thread() -> std::thread::Builder {
    std::thread::Builder::new().stack_size(crate::rules::STACK_BYTES)
}

/// Short enough to read aloud and type again.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}
