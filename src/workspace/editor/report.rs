//! What the user is told about where a text went.

use std::fmt;
use std::path::{Path, PathBuf};

use super::VersionNumber;
use crate::language::{Message, message};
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
    pub fn for_window(&self) -> Message {
        if let Self::Copied { read_only, copy } = self
            && let Some(folder) = copy.parent()
        {
            let game = games::file_name(folder);
            let place = if copy.ends_with(MAIN_NAME) {
                message!("saving-copy-in-my-games", game)
            } else {
                message!("saving-copy-in-game", file = games::file_name(copy), game)
            };
            return of_copy(read_only.as_deref(), place);
        }
        self.message()
    }

    pub fn message(&self) -> Message {
        let shown = |path: &Path| path.display().to_string();
        match self {
            Self::ReplacedTextKept(path) => {
                message!("saving-replaced-text-kept", path = shown(path))
            }
            Self::TypingKept(number) => {
                message!("saving-typing-kept", version = number.to_string())
            }
            Self::DraftKept(number) => message!("saving-draft-kept", version = number.to_string()),
            Self::Copied { read_only, copy } => {
                let place = message!("saving-copy-at-path", path = shown(copy));
                of_copy(read_only.as_deref(), place)
            }
            Self::NotLoaded(name) => message!("saving-not-loaded", name),
            Self::SaveFailed(error) => message!("saving-failed", failure = error.message()),
            Self::CopyFailed(error) => message!("saving-copy-failed", failure = error.message()),
            Self::HistoryFailed(error) => {
                message!("saving-history-failed", failure = error.message())
            }
            Self::DraftFailed(error) => message!("saving-draft-failed", failure = error.message()),
            Self::NotRestored(error) => message!("saving-not-restored", failure = error.message()),
            Self::Unreadable(path) => message!("saving-unreadable", path = shown(path)),
            Self::UnsavedKept(path) => message!("saving-unsaved-kept", path = shown(path)),
            Self::UnsavedNowhere(text) => {
                Message::joined([message!("saving-unsaved-nowhere"), text.into()], "\n")
            }
        }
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

/// Says where a copy is, after why it was made if the original is read-only.
fn of_copy(read_only: Option<&str>, place: Message) -> Message {
    match read_only {
        Some(name) => message!("saving-read-only", name).then(place),
        None => place,
    }
}

impl fmt::Display for EditorReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}
