//! Each panel is a struct in a file of its own. It draws the [`State`], and returns what the user
//! asked for. `arrangement` says where each one goes.

mod arrangement;
mod asking;
mod board;
mod cell_cursor;
mod choice_card;
mod code;
mod daily;
mod earlier_work;
mod figures;
mod file_bar;
mod file_browser;
mod game_files;
mod gauges;
mod gif_progress;
mod goal_bar;
mod hand_in;
mod help;
mod hint;
mod key_bar;
mod last_game;
mod legend;
mod mod_menu;
mod name_dialog;
mod news_card;
mod options;
mod paint;
mod picker;
mod plots;
mod problem_card;
mod prompt;
mod replay_card;
mod restart_menu;
mod rules_keys;
mod scoreboard;
mod screen;
mod share_menu;
mod start;
mod state;
mod status;
mod storage_warning;
mod story;
mod tasks;
mod ticks;
mod timeline;
mod variables;
mod verdict;
mod visit_bar;
mod wall;
pub mod words;

use egui::Ui;

pub use self::arrangement::Panels;
pub use self::code::{code_field, is_search_field};
pub use self::state::{LineInSight, State};
use super::intent::Intent;

/// A part of the window that draws itself from the [`State`], and returns what the user asked for.
pub trait Panel {
    /// A panel that is moving asks egui for another frame.
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent>;
}
