//! What passes between the app and its shell, besides keys and pictures.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use egui::{
    ClippedPrimitive, Color32, Context, PlatformOutput, Pos2, TexturesDelta, TouchPhase, Vec2,
};

use super::sound::Sound;
use crate::engine::Client;
use crate::engine::protocol::Frame;
use crate::problem::LogLine;
use crate::source::SourceFile;
use crate::workspace::class::ClassSubmissions;
use crate::workspace::sharing::NamedFile;
use crate::workspace::{Store, Waker};

/// Gives an egui context the system's letters, for those that the built-in fonts lack.
pub type FontInstaller = fn(&Context);

/// What a shell gives the window to work with.
pub struct AppSetup {
    pub client: Box<dyn Client>,
    pub frame: Frame,
    pub store: Rc<dyn Store>,
    /// Has the shell draw a frame, when another program may have saved.
    pub waker: Waker,
    pub capabilities: ShellCapabilities,
    pub install_fonts: FontInstaller,
    pub is_teaching: bool,
    /// Where to keep the last game.
    pub record: Option<PathBuf>,
}

/// The window or the canvas that a frame is drawn in.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub pixels: Vec2,
    /// The system's own figure for the pixels to a point.
    pub density: f32,
    pub max_texture_side: usize,
}

/// One frame as triangles, for a shell to paint.
pub struct RenderedFrame {
    pub background: Color32,
    pub meshes: Vec<ClippedPrimitive>,
    pub textures: TexturesDelta,
    pub pixels_per_point: f32,
    /// The shape of the pointer, the place of the caret, and any text that was copied.
    pub platform: PlatformOutput,
    /// `Duration::MAX` if no frame is needed until something happens.
    pub until_next_frame: Duration,
}

/// What the app has for its shell after a frame: sounds, log lines, requests and the title.
pub struct AppOutput {
    pub sounds: Vec<Sound>,
    pub lines: Vec<LogLine>,
    pub is_full_screen: bool,
    pub requests: Vec<Request>,
    /// The game's title, for a title bar.
    pub title: String,
    /// What the cards say now, for a screen reader.
    pub announcement: String,
    /// Sentences for a screen reader to say once, such as what a step did.
    pub speech: Vec<String>,
}

/// The features that a shell has, such as folders or a terminal. The app offers no others.
#[derive(Clone, Debug, Default)]
pub struct ShellCapabilities {
    /// Where the page is, without any `#`. Links start with it.
    pub page_address: Option<String>,
    pub can_save_page: bool,
    /// Whether the browser has not promised to keep the user's games.
    pub may_erase_storage: bool,
    /// The Downloads folder. With one, the store is the computer's own folders, and the app
    /// downloads and picks files through it. Without, the app asks the shell to.
    pub downloads_folder: Option<PathBuf>,
    /// The first touch also turns this on.
    pub is_touch_screen: bool,
}

impl ShellCapabilities {
    /// What a link starts with, if the page is on the web. A path on a disk may hold the user's name.
    pub fn web_address(&self) -> Option<&str> {
        self.page_address
            .as_deref()
            .filter(|address| address.starts_with("http"))
    }

    pub fn has_folders(&self) -> bool {
        self.downloads_folder.is_some()
    }
}

/// What the app asks a shell to do.
#[derive(Debug, PartialEq)]
pub enum Request {
    CopyLink(String),
    Download(NamedFile),
    /// The files that the user picks come back as an [`Incoming`].
    PickFiles,
    /// Downloads a copy of the page under this name, with `tag` first in its `<head>`.
    SavePage {
        name: String,
        tag: String,
    },
    ShowFolder(PathBuf),
    /// The clipboard's text comes back as an [`Incoming::Link`].
    Paste,
}

/// Something from outside that the user wants opened.
#[derive(Debug)]
pub enum Incoming {
    /// Files that were dropped or picked at one time.
    Files(Vec<NamedFile>),
    /// Files that were dropped or picked, and that the store can read.
    Paths(Vec<PathBuf>),
    /// An address or a pasted text, which should have `#game=` in it.
    Link(String),
    /// A class's work and its goals, for the wall.
    Class {
        goals: Arc<SourceFile>,
        submissions: ClassSubmissions,
    },
}

/// One finger, as it lands, moves or lifts.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    pub id: u64,
    pub phase: TouchPhase,
    /// The finger's place, in egui's points.
    pub place: Pos2,
}
