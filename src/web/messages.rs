//! Every message between Rust and JavaScript. `messages.d.ts` says the same to `tsc`.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::input::UserInput;
use super::mirror::{MirrorChanges, ReaderRequest};
use super::notices::{BrowserNotice, StorageError};
use super::run::RunOptions;
use crate::workspace::Date;

/// Which of the two Workers is meant: the session's or the jobs'.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum WorkerRole {
    Session,
    Jobs,
}

/// A message from JavaScript to the Rust module that runs on the page.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all_fields = "camelCase")]
pub enum ToPage {
    /// Starts the app. It comes after all the files that the browser has stored.
    Start(BrowserSettings),
    Draw(CanvasSize),
    Input {
        input: UserInput,
    },
    Reader {
        request: ReaderRequest,
    },
    /// The body is a file that was there at the start, or that another tab has written.
    Stored {
        path: PathBuf,
        changed: Date,
    },
    Removed {
        path: PathBuf,
    },
    NotStored {
        path: PathBuf,
        reason: StorageError,
    },
    /// Another tab's write to the same file came first.
    Clashed {
        path: PathBuf,
    },
    /// The browser has promised not to erase the storage.
    StorageLasts,
    /// The body is one of the files that were dropped or picked. `OpenFiles` follows the last.
    File {
        name: String,
    },
    OpenFiles,
    OpenLink {
        link: String,
    },
    /// The tab may be about to close.
    KeepDrafts,
    Tell {
        notice: BrowserNotice,
    },
    /// The body is what a `NewsWriter` wrote.
    News {
        from: WorkerRole,
    },
    /// The body is an update for the page's copy of the journal.
    Checkpoint,
    /// A Worker has died, and a fresh one has already taken its place.
    WorkerDied {
        role: WorkerRole,
    },
}

/// What the browser and the page's address say, at the start.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BrowserSettings {
    pub address: String,
    pub is_touch_screen: bool,
    /// The browser's languages, with the user's favourite first.
    pub languages: Vec<String>,
    pub language_in_address: Option<String>,
}

/// The canvas that a frame is to be drawn in: its size, and what the display can do.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct CanvasSize {
    /// The size in the screen's own pixels, as is every place in a message.
    pub size: [f32; 2],
    pub device_pixel_ratio: f32,
    pub max_texture_side: usize,
}

/// A message to JavaScript from the Rust module that runs on the page.
#[derive(Serialize)]
#[serde(tag = "type", rename_all_fields = "camelCase")]
pub enum FromPage {
    /// JavaScript passes this on to the Worker, with its body.
    ToWorker {
        role: WorkerRole,
        message: ToWorker,
    },
    /// The body is premultiplied RGBA. With a `corner`, it is a patch for a texture that exists.
    Texture {
        id: String,
        size: [usize; 2],
        corner: Option<[usize; 2]>,
        is_smooth: bool,
    },
    FreeTexture {
        id: String,
    },
    Clear {
        color: [f32; 4],
        pixels_per_point: f32,
    },
    /// The body is egui's vertices, and then their indices.
    Mesh {
        texture: String,
        /// Left, top, right and bottom.
        clip: [f32; 4],
        vertex_bytes: usize,
    },
    Mirror(MirrorChanges),
    /// Sentences for a screen reader to say once.
    Speak {
        sentences: Vec<String>,
    },
    /// Ends a frame.
    Drawn(PageState),
    /// The body is the samples, as 32-bit floats.
    Sound,
    Log {
        text: String,
    },
    /// The body is the file.
    Write {
        path: PathBuf,
    },
    /// The body is the line, with its end.
    AppendLine {
        path: PathBuf,
    },
    Remove {
        path: PathBuf,
    },
    Copy {
        text: String,
    },
    Paste,
    /// The body is the file.
    Download {
        name: String,
    },
    PickFiles,
    SavePage {
        name: String,
        tag: String,
    },
}

/// What the browser should show round the canvas after a frame, and when to draw the next.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageState {
    pub title: String,
    /// The tag of the language that the app is in.
    pub language: String,
    pub is_full_screen: bool,
    /// Whether Tab is one of the game's own keys, so that the browser must not move the focus.
    pub rules_take_tab: bool,
    /// Where an input method should put its list.
    pub caret: Option<[f32; 2]>,
    /// The mouse pointer's shape, as CSS names it.
    pub cursor: &'static str,
    pub has_input_waiting: bool,
    /// The milliseconds until the next frame. `None` while nothing moves.
    pub next_frame: Option<f64>,
}

/// A message to the Rust module that runs in a Worker.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type")]
pub enum ToWorker {
    /// The body of each of these three is written by `engine::wire`.
    Opening,
    Command,
    Job,
    Wake,
    #[serde(skip_serializing)]
    Run(RunOptions),
}

/// A message to JavaScript from the Rust module that runs in a Worker.
#[derive(Serialize)]
#[serde(tag = "type")]
pub enum FromWorker {
    /// The body is what a `NewsWriter` wrote.
    News,
    /// The body is an update for the page's copy of the journal.
    Checkpoint,
    /// Asks for a `Wake` after this many milliseconds, in place of any that was asked for earlier.
    WakeAfter { delay: f64 },
    /// The body is the lines of JSON.
    Ran {
        printed: Vec<String>,
        problem: Option<String>,
    },
}

/// The message that reports a panic to JavaScript, from the page's module or a Worker's.
#[derive(Serialize)]
#[serde(tag = "type")]
pub struct Panic {
    pub text: String,
}
