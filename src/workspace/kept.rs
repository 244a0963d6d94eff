//! `game.kept` between games: one file for each rules file. `docs/formats.md` describes it.
//!
//! No merge is right for both coins and records. So a game's changes are written only over the data
//! that they started from, and a window that finds other data there is told.

use std::collections::HashSet;
use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Store, WriteError, format_version};
use crate::clock::Moment;
use crate::engine::kept_json;
use crate::engine::protocol::{KeptChange, KeptOwner};
use crate::game::Kept;
use crate::language::{Message, message};
use crate::source::SourceFile;

const FORMAT_VERSION: u64 = 1;
/// This is far more than a game can keep, however it is spelled.
const MAX_BYTES_READ: usize = 4 * 1024 * 1024;
/// A game may change what it keeps at every step, and a disk is slow.
const TIME_BETWEEN_WRITES: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
struct StoredKept {
    version: u64,
    kept: kept_json::JsonObject,
}

/// Why the file that holds a game's `game.kept` cannot be read or written.
#[derive(Debug)]
pub enum KeptFileError {
    Damaged(PathBuf),
    Newer(PathBuf),
    Unreadable(WriteError),
    Unwritable(WriteError),
}

/// Reads and writes the files that hold `game.kept`, and queues the changes that are not yet
/// written.
#[derive(Default)]
pub struct KeptFiles {
    /// The changes, oldest first. Those that cannot be written last for as long as the program
    /// runs.
    unwritten: Vec<KeptChange>,
    has_new_changes: bool,
    next_write: Moment,
    faults: Vec<KeptFileError>,
    /// The files whose error has been reported, so that each is reported once.
    failed_paths: HashSet<PathBuf>,
    /// Whether changes have been dropped, because another window had changed the same data first.
    is_overtaken: bool,
    /// The same, until the next game. Its changes would fit again if its values caught up by chance.
    has_stopped: bool,
}

impl KeptFiles {
    /// Returns what the next game begins with. It takes in what other windows have written.
    pub fn read(&mut self, store: &dyn Store, owner: &KeptOwner) -> Kept {
        let stored = read(store, &path_of(store, owner)).unwrap_or_else(|fault| {
            self.note_fault(fault);
            Kept::new()
        });
        self.with_unwritten(stored, owner).0
    }

    pub fn note_new_game(&mut self) {
        self.has_stopped = false;
    }

    pub fn add(&mut self, change: KeptChange) {
        if self.has_stopped {
            return;
        }
        self.has_new_changes = true;
        match self.unwritten.last_mut() {
            Some(last) if last.owner == change.owner && last.after == change.before => {
                last.after = change.after;
            }
            _ => self.unwritten.push(change),
        }
    }

    /// A copy of some rules goes on from where they had got to.
    pub fn copy(&mut self, store: &dyn Store, from: &KeptOwner, to: KeptOwner) {
        let kept = self.read(store, from);
        if !kept.is_empty() && self.read(store, &to).is_empty() {
            self.add(KeptChange {
                owner: to,
                before: Arc::default(),
                after: Arc::new(kept),
            });
        }
    }

    /// Writes the changes if it is time, and returns when there will be more to write.
    pub fn write_if_due(&mut self, store: &dyn Store, now: Moment) -> Option<Moment> {
        if self.has_new_changes && now >= self.next_write {
            self.write(store);
            self.next_write = now + TIME_BETWEEN_WRITES;
        }
        self.has_new_changes.then_some(self.next_write)
    }

    pub fn write(&mut self, store: &dyn Store) {
        self.has_new_changes = false;
        let mut owners = Vec::new();
        for change in &self.unwritten {
            if !owners.contains(&change.owner) {
                owners.push(change.owner.clone());
            }
        }
        for owner in owners {
            match self.write_changes_of(store, &owner) {
                Ok(()) => self.unwritten.retain(|change| change.owner != owner),
                Err(fault) => self.note_fault(fault),
            }
        }
    }

    pub fn take_faults(&mut self) -> Vec<KeptFileError> {
        std::mem::take(&mut self.faults)
    }

    pub fn take_is_overtaken(&mut self) -> bool {
        std::mem::take(&mut self.is_overtaken)
    }

    fn write_changes_of(
        &mut self,
        store: &dyn Store,
        owner: &KeptOwner,
    ) -> Result<(), KeptFileError> {
        let path = path_of(store, owner);
        let before = read(store, &path)?;
        let (kept, do_all_fit) = self.with_unwritten(before.clone(), owner);
        self.is_overtaken |= !do_all_fit;
        self.has_stopped |= !do_all_fit;
        if kept == before {
            return Ok(());
        }
        let stored = StoredKept {
            version: FORMAT_VERSION,
            kept: kept_json::write(&kept),
        };
        let mut bytes = serde_json::to_vec_pretty(&stored).expect("plain data can be written");
        bytes.push(b'\n');
        let written = store.replace(&path, &bytes);
        written.map_err(|error| KeptFileError::Unwritable(WriteError::new(&path, error)))
    }

    /// Applies the unwritten changes. Also returns whether each started from the data that it came
    /// to.
    fn with_unwritten(&self, mut kept: Kept, owner: &KeptOwner) -> (Kept, bool) {
        let mut do_all_fit = true;
        for change in self
            .unwritten
            .iter()
            .filter(|change| change.owner == *owner)
        {
            if *change.before == kept {
                kept = Kept::clone(&change.after);
            } else {
                do_all_fit = false;
            }
        }
        (kept, do_all_fit)
    }

    fn note_fault(&mut self, fault: KeptFileError) {
        if self.failed_paths.insert(fault.path().into()) {
            self.faults.push(fault);
        }
    }
}

fn path_of(store: &dyn Store, owner: &KeptOwner) -> PathBuf {
    let file = SourceFile::new(&owner.name, "").with_origin(owner.origin.clone());
    let name = format!("{}.json", file.storage_name());
    store.data_folder().join("kept").join(name)
}

fn read(store: &dyn Store, path: &Path) -> Result<Kept, KeptFileError> {
    let bytes = match store.read(path, MAX_BYTES_READ) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Kept::new());
        }
        Err(error) => return Err(KeptFileError::Unreadable(WriteError::new(path, error))),
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let damaged = || KeptFileError::Damaged(path.into());
    if format_version::of(text.as_bytes()).ok_or_else(damaged)? > FORMAT_VERSION {
        return Err(KeptFileError::Newer(path.into()));
    }
    let stored: StoredKept = serde_json::from_str(&text).map_err(|_| damaged())?;
    kept_json::read(&stored.kept).ok_or_else(damaged)
}

impl KeptFileError {
    fn path(&self) -> &Path {
        match self {
            Self::Damaged(path) | Self::Newer(path) => path,
            Self::Unreadable(failure) | Self::Unwritable(failure) => &failure.path,
        }
    }

    pub fn message(&self) -> Message {
        let path = self.path().display().to_string();
        match self {
            Self::Damaged(_) => message!("kept-file-damaged", path),
            Self::Newer(_) => message!("kept-file-newer", path),
            Self::Unreadable(failure) => {
                message!("kept-file-unreadable", path, reason = failure.reason())
            }
            Self::Unwritable(failure) => {
                message!("kept-file-unwritable", path, reason = failure.reason())
            }
        }
    }
}

impl fmt::Display for KeptFileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for KeptFileError {}
