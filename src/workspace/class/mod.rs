//! The work that a class has handed in, and the sheet of their marks.

mod desk;
mod dropped;
mod file;
mod folder;
mod names;
mod sheet;
mod zipped;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use desk::Desk;
pub use dropped::{gather_dropped, gather_links};
pub use names::make_distinct;
pub use sheet::{Row, csv};

use super::Store;
use super::sharing::{NamedFile, is_picture};
use crate::source::Version;

/// One pupil's work.
#[derive(Clone, Debug)]
pub struct Piece {
    /// No two pieces that were gathered together have the same. It may be any text.
    pub name: String,
    /// The file or folder that it came from.
    pub path: PathBuf,
    /// Or a sentence that says why there are none.
    pub rules: Result<Arc<Version>, String>,
    /// Something to put right, which does not stop it from being marked.
    pub slip: Option<String>,
}

impl Piece {
    fn new(path: &Path, rules: Result<Version, String>) -> Self {
        let is_empty =
            |rules: &Version| rules.main.fault.is_none() && rules.main.text.trim().is_empty();
        let rules = match rules {
            Ok(rules) if is_empty(&rules) => Err(format!("`{}` is empty.", rules.main.name)),
            other => other.map(Arc::new),
        };
        Self {
            name: names::owner_of(path),
            path: path.to_owned(),
            rules,
            slip: None,
        }
    }
}

/// Each path is a rules file, a game's folder, a replay, a zip, a file that holds links or a saved
/// page, or a folder of those. Nothing is written.
pub fn gather(store: &dyn Store, paths: &[PathBuf]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    for (position, path) in paths.iter().enumerate() {
        if !paths[..position].contains(path) {
            pieces.extend(folder::pieces_at(store, path));
        }
    }
    names::make_distinct(&mut pieces);
    pieces
}

/// For files that were dropped on the page. Any of the pictures may belong to any of the rules.
pub fn gather_files(files: Vec<NamedFile>) -> Vec<Piece> {
    let (pictures, others): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| is_picture(&file.name));
    let mut pieces = Vec::new();
    for file in others {
        let path = PathBuf::from(&file.name);
        if zipped::is_zip(&path) {
            pieces.extend(zipped::pieces_in(&path, file.bytes));
        } else if file::could_be_work(&path) {
            let as_rules = |bytes| file::loose_rules(bytes, &pictures);
            pieces.extend(file::pieces_in(&path, file.bytes, as_rules));
        }
    }
    names::make_distinct(&mut pieces);
    pieces
}
