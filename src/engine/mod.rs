//! A game with its rules, its journal and its clock. Nothing here needs a window or a disk, and
//! only [`parallel`] and [`threads`] need threads.
//!
//! Start at [`protocol`], which says what goes in and what comes out. A [`Session`] answers it.

mod autopilot;
mod checksum;
mod client;
mod game;
mod game_with_spare;
mod history;
mod ids;
pub mod jobs;
mod journal;
pub mod kept_json;
pub mod marking;
pub mod parallel;
pub mod protocol;
mod rebuild;
mod recovery;
pub mod replay;
pub mod runner;
mod session;
pub mod sim;
mod spread;
mod start_options;
mod step_line;
pub mod threads;
mod turns;
mod view;
mod what_if;
pub mod why;
pub mod wire;
mod work;

pub use crate::game::Input;
pub use autopilot::Autopilot;
pub use client::{Client, DirectClient};
pub use game::{Game, StepError};
pub use ids::{SharedVersion, VersionId, ViewId};
pub use journal::Journal;
pub use parallel::lua_thread;
pub use protocol::Milestone;
pub use recovery::Recovery;
pub use session::Session;
pub use spread::Spread;
pub use start_options::{Day, StartOptions};
pub use step_line::StepLine;
pub use threads::ThreadClient;
pub use view::{CreatureView, SnakeView, View};
pub use what_if::{WhatIf, WhatIfPath};

/// Returns a random seed that is short enough to read aloud and type again.
pub fn fresh_seed() -> u64 {
    rand::random_range(1..1_000_000_000)
}
