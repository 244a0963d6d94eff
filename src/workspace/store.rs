//! The one way to the place where things are kept, be it a disk or a browser's storage.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use chrono::DateTime;
use serde::{Deserialize, Serialize};

use crate::engine::Day;
use crate::language::{Message, message};
use crate::source::{FileReader, Version};

/// A time by the calendar, in seconds since 1970. Clocks can be wrong, so a date is shown or sorted
/// by, and decides nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(pub u64);

/// A file or a folder that [`Store::list`] has found.
#[derive(Clone, Debug)]
pub struct StoreEntry {
    pub path: PathBuf,
    pub is_folder: bool,
    pub bytes: usize,
    pub changed: Date,
}

/// A write to the store that failed, with its path and the system's error.
#[derive(Debug)]
pub struct WriteError {
    pub path: PathBuf,
    pub error: io::Error,
}

/// A function that a [`Watch`] calls when it has a signal, perhaps from another thread.
pub type Waker = Box<dyn Fn() + Send>;

/// A sign that some program has written to a game's files. It may have been this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChangeSignal {
    /// Whether a file has stayed empty or missing. At first, that is usually half of a save.
    pub may_be_empty: bool,
}

/// A watch on a game's files, which signals when they may have changed. It stops when it is
/// dropped.
pub trait Watch {
    /// Sets the files to watch from now on.
    fn follow(&self, version: Arc<Version>);

    fn take_signal(&self) -> Option<ChangeSignal>;
}

/// The place where the user's things are kept: a disk, memory or a browser's storage. Every write
/// makes the folders on its way.
pub trait Store: FileReader {
    /// Returns the folder that holds scores, kept data, settings, replays, history and drafts.
    fn data_folder(&self) -> &Path;

    /// Returns where the user's own games go, the best place first.
    fn game_homes(&self) -> Vec<PathBuf>;

    fn today(&self) -> Date;

    /// Returns the offset of the user's time zone, now.
    fn seconds_east_of_utc(&self) -> i32;

    /// Returns the date on the user's own calendar.
    fn local_day(&self) -> Day {
        let seconds = self.today().0.cast_signed() + i64::from(self.seconds_east_of_utc());
        Day::of(DateTime::from_timestamp(seconds, 0).unwrap_or_default())
    }

    fn exists(&self, path: &Path) -> bool;

    /// Returns what is directly in a folder, in any order.
    fn list(&self, folder: &Path) -> Vec<StoreEntry>;

    /// Whether the file is not this user's to change. A file that is only busy is not read-only.
    fn is_read_only(&self, path: &Path) -> bool;

    /// Writes a new file, and fails if it is there already.
    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Writes a file. It leaves the old bytes or the new, never a part of either.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Adds a whole line of its own, even if another window adds one at the same time.
    fn append_line(&self, path: &Path, line: &str) -> io::Result<()>;

    /// Moves a file, or a folder with all that is in it.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file. One that has gone already is no failure.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Removes a folder with all that is in it.
    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        for entry in self.list(folder) {
            if entry.is_folder {
                self.remove_folder(&entry.path)?;
            } else {
                self.remove(&entry.path)?;
            }
        }
        Ok(())
    }

    /// Returns the writes that seemed to work and have failed since. Each is given once.
    fn take_late_failures(&self) -> Vec<WriteError>;

    fn watch(&self, version: Arc<Version>, waker: Waker) -> Box<dyn Watch>;

    /// Returns when a file was last written, where the store knows that finely enough to tell two
    /// saves apart.
    fn written_at(&self, _path: &Path) -> Option<SystemTime> {
        None
    }

    /// Returns the game whose main file this is.
    fn open_game(&self, path: &Path) -> Version {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Version {
            folder: self.folder(path.parent().unwrap_or(path)),
            ..Version::around(self.read_source(&name, path))
        }
    }

    /// Returns the first of `name.ext`, `name-2.ext`, … that is not taken.
    fn unused_path(&self, folder: &Path, name: &str, ending: &str) -> PathBuf {
        let mut path = folder.join(format!("{name}{ending}"));
        let mut number = 1;
        while self.exists(&path) {
            number += 1;
            path = folder.join(format!("{name}-{number}{ending}"));
        }
        path
    }
}

impl WriteError {
    pub fn new(path: &Path, error: impl Into<io::Error>) -> Self {
        Self {
            path: path.to_owned(),
            error: error.into(),
        }
    }

    /// Makes the error for a write that another window's write to the same file has beaten.
    pub fn clash(path: &Path) -> Self {
        Self::new(path, io::Error::other(OwnReason::Clash))
    }

    /// Makes the error for a folder that must not move, since the typing in it has no draft.
    pub fn edits_not_kept(folder: &Path) -> Self {
        Self::new(folder, io::Error::other(OwnReason::EditsNotKept))
    }

    pub fn is_a_clash(&self) -> bool {
        self.own_reason() == Some(OwnReason::Clash)
    }

    fn own_reason(&self) -> Option<OwnReason> {
        self.error.get_ref()?.downcast_ref().copied()
    }

    /// Returns why the write failed, in a few words that follow a colon.
    pub fn reason(&self) -> Message {
        match self.own_reason() {
            Some(reason) => reason.message(),
            None => crate::text::reason(&self.error),
        }
    }

    pub fn message(&self) -> Message {
        let path = self.path.display().to_string();
        message!("storage-cannot-write", path, reason = self.reason())
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for WriteError {}

/// A reason for a failed write that comes from Moonsnake, and not from the system.
#[derive(Clone, Copy, Debug, PartialEq)]
enum OwnReason {
    Clash,
    EditsNotKept,
}

impl OwnReason {
    fn message(self) -> Message {
        match self {
            Self::Clash => message!("storage-reason-clash"),
            Self::EditsNotKept => message!("storage-reason-edits-not-kept"),
        }
    }
}

impl fmt::Display for OwnReason {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for OwnReason {}
