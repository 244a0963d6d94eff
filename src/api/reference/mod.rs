//! Writes the declared surface out for people and for editors.

mod editor;
mod entries;
mod page;
mod sentences;

pub use editor::editor_files;
pub use entries::{ReferenceEntry, entries};
pub use page::page;
pub use sentences::{first_sentence, sentences};
