//! The work that a class has handed in, and the sheet of their marks.
//!
//! Whatever a teacher hands over becomes a [`tree`] of files, be it on a disk, in a drop or in a
//! zip. [`walk`] goes through that, and gives each file a [`Submission`] or a reason for skipping it.

mod game;
mod identity;
mod links;
mod names;
mod platforms;
mod provenance;
pub mod saved;
mod scratch_store;
mod sheet;
mod submission;
mod tree;
mod walk;

use std::path::PathBuf;
use std::sync::Arc;

pub use identity::{PupilDetail, PupilIdentity};
pub use names::{
    NamedBy, in_order_of_names, is_form_of, name_key, split_copy_number, tidy as tidy_name,
};
pub use provenance::Provenance;
pub use scratch_store::ScratchStore;
pub use sheet::{CsvStyle, LeagueResult, MarkRow, csv, is_marks_file};
pub use submission::{Skipped, Submission, SubmittedGame};
use walk::Walk;

use super::Store;
use super::sharing::NamedFile;
use crate::source::SourceFile;

/// The submissions, skipped files and goals that were found in what a teacher handed over.
#[derive(Debug, Default)]
pub struct ClassSubmissions {
    /// No two submissions have the same name. They are in the order of their names.
    pub submissions: Vec<Submission>,
    pub skipped: Vec<Skipped>,
    /// Files of goals that lay among the work. They may be a pupil's, so they are only offered.
    pub goals: Vec<Arc<SourceFile>>,
}

/// Finds a class's work at these paths, each a file or a folder of any kind. Nothing is written.
pub fn gather(store: &dyn Store, paths: &[PathBuf]) -> ClassSubmissions {
    Walk::default().through_paths(store, paths)
}

/// Finds a class's work in dropped files. Those of a dropped folder have it in their names, and are
/// read as that folder would be.
pub fn gather_dropped(files: Vec<NamedFile>) -> ClassSubmissions {
    Walk::default().through_top(tree::ClassFolder::of_dropped(files), Vec::new())
}

/// Finds a class's work in a list of names and links from the clipboard.
pub fn gather_pasted(text: &str) -> ClassSubmissions {
    Walk::default().through_pasted(text)
}
