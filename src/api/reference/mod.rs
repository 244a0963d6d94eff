//! Writes the declared surface out for people and for editors.

mod editor;
mod page;

pub use editor::editor_files;
pub use page::{ReferenceEntry, entries, first_sentence, page};
