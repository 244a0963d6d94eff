//! The user's things: their files, with each one's history and drafts, and their scores, settings
//! and replays. All of it is read and written through one [`Store`].

pub mod class;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod editor;
mod format_version;
mod game_files;
pub mod game_folder;
pub mod games;
mod kept;
pub mod last_mode;
pub mod lessons;
mod library;
mod memory;
pub mod modules;
mod moves;
mod open;
pub mod origin;
mod preferences;
pub mod project;
mod record_key;
mod records;
pub mod replays;
mod scores;
pub mod sharing;
mod store;

#[cfg(not(target_family = "wasm"))]
pub use disk::DiskStore;
pub use editor::{Editor, EditorReport, Editors, OldVersion, SaveOutcome, VersionNumber};
pub use kept::{KeptFileError, KeptFiles};
pub use library::GameLibrary;
pub use memory::MemoryStore;
pub use open::{ExternalChange, Workspace};
pub use preferences::{
    CODE_SIZES, Preferences, PreferencesError, PreferencesFile, TEXT_SIZES, Theme, users_language,
};
pub use record_key::RecordKey;
pub use scores::{Score, ScoreBook};
pub use store::{ChangeSignal, Date, Store, StoreEntry, Waker, Watch, WriteError};
