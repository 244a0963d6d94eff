//! The text of the rules: where it comes from, and what can be seen in it without running it.

pub mod builtin;
mod file;
mod find;
pub mod outline;
pub mod project;
pub mod tokens;
mod version;

pub use file::SourceFile;
pub use find::{Location, locate};
pub use version::Version;
