//! The window: keys go to the engine, and its frames come back to be drawn.
//!
//! [`App`] is the whole of it, and needs only egui. What it knows is in one `Model`, which the
//! `panels` draw but cannot change. It changes in two ways: `update` does what the user asks for, and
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
mod gif;
mod hidden;
mod input;
mod intent;
mod keyboard;
mod keymap;
mod keys;
mod menu;
mod messages;
mod model;
mod narration;
mod news;
mod panels;
mod prompt_keys;
mod raster;
#[cfg(not(target_family = "wasm"))]
mod shell;
mod shell_api;
mod sound;
mod standings;
mod tasks;
mod theme;
mod tool;
mod touch;
mod update;
mod visit;
mod wall;
mod widgets;

pub use app::App;
pub use focus::Focus;
pub use input::{EguiInput, InputEvent};
pub use keyboard::{KeyLabel, KeyStroke, Keyboard, without_alt_gr};
pub use keys::Key;
pub use menu::Menu;
pub use raster::Rasterizer;
#[cfg(not(target_family = "wasm"))]
pub use shell::{Launch, OpenWindowError, open};
pub use shell_api::{
    AppOutput, AppSetup, Incoming, RenderedFrame, Request, ShellCapabilities, Touch, Viewport,
};
pub use sound::Sound;

pub use crate::workspace::sharing::NamedFile;
