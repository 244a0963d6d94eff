//! What the user is told about where a text went.

use std::fmt;
use std::path::PathBuf;

use super::VersionNumber;
use crate::workspace::sharing::MAIN_NAME;
use crate::workspace::{WriteError, games};

/// A message from an editor for the user, about where a text was kept or why it was not saved.
#[derive(Debug)]
pub enum EditorReport {
    /// A save replaced a text that the typist never had, which is now here.
    ReplacedTextKept(PathBuf),
    TypingKept(VersionNumber),
    DraftKept(VersionNumber),
    /// A save made the user's own copy. `read_only` names the original, unless it was a built-in or
    /// a replay's.
    Copied {
        read_only: Option<String>,
        copy: PathBuf,
    },
    /// The file of this name was saved, but the rules do not load it.
    NotLoaded(String),
    SaveFailed(WriteError),
    CopyFailed(WriteError),
    HistoryFailed(WriteError),
    DraftFailed(WriteError),
    /// An old version is in the editor, but saving it would lose the file's text.
    NotRestored(WriteError),
    /// A version or a draft has gone, or is not text.
    Unreadable(PathBuf),
    /// The window is closing, and the unsaved typing is in this draft.
    UnsavedKept(PathBuf),
    UnsavedNowhere(String),
}

impl EditorReport {
    /// Returns the words for the window, which calls a new game by its name. A terminal is told its
    /// path.
    pub fn for_window(&self) -> String {
        if let Self::Copied { read_only, copy } = self
            && let Some(folder) = copy.parent()
        {
            let cause = read_only
                .as_ref()
                .map(|name| format!("{name} is read-only. "));
            let game = games::file_name(folder);
            let place = if copy.ends_with(MAIN_NAME) {
                format!("in My games as “{game}”")
            } else {
                format!("{} in “{game}”", games::file_name(copy))
            };
            return format!("{}Your own copy is {place}.", cause.unwrap_or_default());
        }
        self.to_string()
    }

    pub fn is_a_failed_save(&self) -> bool {
        matches!(self, Self::SaveFailed(_) | Self::CopyFailed(_))
    }

    /// Whether the report comes of a write that failed. One cause brings several such reports.
    pub fn is_a_failed_write(&self) -> bool {
        self.is_a_failed_save() || matches!(self, Self::HistoryFailed(_) | Self::DraftFailed(_))
    }

    pub fn puts_work_at_risk(&self) -> bool {
        match self {
            Self::SaveFailed(failure) => !failure.is_a_clash(),
            other => matches!(other, Self::CopyFailed(_) | Self::DraftFailed(_)),
        }
    }
}

impl fmt::Display for EditorReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::ReplacedTextKept(path) => {
                let path = path.display();
                write!(out, "The text that this replaced is kept in {path}")
            }
            Self::TypingKept(number) => write!(out, "What you had typed is kept as {number}."),
            Self::DraftKept(number) => write!(out, "Those edits are kept as {number}."),
            Self::Copied { read_only, copy } => {
                if let Some(name) = read_only {
                    write!(out, "{name} is read-only. ")?;
                }
                write!(out, "Your own copy is {}", copy.display())
            }
            Self::NotLoaded(name) => {
                write!(out, "{name} is saved, but the rules have not loaded it.")
            }
            Self::SaveFailed(failure) => {
                write!(out, "Not saved. {failure} Your text is still here.")
            }
            Self::CopyFailed(failure) => {
                write!(
                    out,
                    "No copy can be made. {failure} Your text is still here."
                )
            }
            Self::HistoryFailed(failure) => {
                write!(out, "Versions last only until the window closes. {failure}")
            }
            Self::DraftFailed(failure) => {
                write!(
                    out,
                    "No draft of your typing can be kept, so save it. {failure}"
                )
            }
            Self::NotRestored(failure) => write!(
                out,
                "Not saved, as the newer text would be lost. {failure} Ctrl+S saves anyway."
            ),
            Self::Unreadable(path) => write!(out, "{} cannot be read.", path.display()),
            Self::UnsavedKept(path) => {
                write!(out, "Your unsaved edits are kept in {}", path.display())
            }
            Self::UnsavedNowhere(text) => write!(
                out,
                "Your unsaved edits cannot be written anywhere, so here they are:\n{text}"
            ),
        }
    }
}
