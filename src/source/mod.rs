//! The text of the rules: where it comes from, and what can be seen in it without running it.

pub mod bare_names;
pub mod builtin;
mod code;
mod disk;
mod file;
mod find;
pub mod fingerprints;
mod folder;
pub mod key_order;
pub mod lesson;
pub mod line_map;
mod looks;
pub mod outline;
pub mod phrases;
pub mod picture;
pub mod probes;
mod reader;
pub mod tokens;
mod version;

pub use code::Code;
pub use disk::Disk;
pub use file::{Origin, SourceFile, SourceFileError};
pub use find::{LocateError, Location, locate};
pub use folder::Folder;
pub use reader::FileReader;
pub use version::{GuestBot, MissingModuleReason, Version};

/// The file beside a game's rules that says what they should do.
pub const GOALS_NAME: &str = "goals.lua";
