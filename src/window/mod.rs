//! The window: keys go to the engine, and its frames come back to be drawn.
//!
//! [`App`] is the whole of it, and needs only egui. What it knows is in one `Model`, which the
//! `panels` draw but cannot change. It changes in two ways: `obey` does what the user asks for, and
//! `news` takes in what the engine tells. `shell` gives the app a real window on the desktop.

mod announcement;
mod app;
mod board;
mod dialog;
mod effects;
mod engine_link;
mod feedback;
mod focus;
mod focus_link;
mod hidden;
mod input;
mod intent;
mod keyboard;
mod keymap;
mod keys;
mod menu;
mod messages;
mod model;
mod news;
mod obey;
mod panels;
mod seam;
#[cfg(not(target_family = "wasm"))]
mod shell;
mod sound;
mod tasks;
mod theme;
mod tool;
mod touch;
mod visit;
mod wall;
mod widgets;

pub use app::App;
pub use focus::Focus;
pub use input::{Delivery, Input};
pub use keyboard::{Keyboard, Label, Stroke, without_alt_gr};
pub use keys::Key;
pub use menu::Menu;
pub use seam::{Abilities, Arrival, Output, Picture, Request, Setup, Touch, Viewport};
#[cfg(not(target_family = "wasm"))]
pub use shell::{Launch, NoWindow, open};
pub use sound::Sound;

pub use crate::workspace::sharing::NamedFile;
