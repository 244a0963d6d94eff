//! Where in all that a teacher handed over something was found.

use std::ffi::OsStr;

use super::names::in_order_of_names;
use crate::language::{Message, message};

/// A file or a folder that a teacher handed over, or one line of a list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Provenance {
    /// The path from what the teacher named or dropped. It is empty for pasted text.
    pub path: String,
    pub line: Option<usize>,
}

impl Provenance {
    pub fn message(&self) -> Message {
        match self.line {
            None => Message::from(&self.path),
            Some(line) if self.path.is_empty() => message!("class-line-of-pasted-text", line),
            Some(line) => message!("class-line-of-file", file = &self.path, line),
        }
    }
}

/// The whole of the file or the folder at this path.
impl From<&String> for Provenance {
    fn from(path: &String) -> Self {
        Self {
            path: path.clone(),
            line: None,
        }
    }
}

/// A place stands for its file wherever a path is wanted.
impl AsRef<OsStr> for Provenance {
    fn as_ref(&self) -> &OsStr {
        self.path.as_ref()
    }
}

/// Sorts by path, and by line within one list.
pub fn in_order_of_places<T>(mut items: Vec<T>, place_of: impl Fn(&T) -> &Provenance) -> Vec<T> {
    items.sort_by_key(|item| place_of(item).line);
    in_order_of_names(items, |item| &place_of(item).path)
}
