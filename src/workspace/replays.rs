//! Games as replay files.

use std::cmp::Reverse;
use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Store, StoreEntry, WriteError, games};
use crate::engine::Journal;
use crate::engine::replay::{self, ReplayError};
use crate::language::{Message, message, tr};
use crate::limits;

/// A replay's name has its game's, with the mods and the score.
const MAX_NAME: usize = 90;

/// Why a replay file was not read or written.
#[derive(Debug)]
pub struct ReplayFileError {
    path: PathBuf,
    cause: ErrorCause,
}

#[derive(Debug)]
enum ErrorCause {
    Missing,
    Unreadable(Message),
    Contents(ReplayError),
    /// The file that is there is not a replay.
    Taken,
    NoFolder,
    NotWritten(WriteError),
}

fn fault(path: &Path, cause: ErrorCause) -> ReplayFileError {
    let path = path.to_owned();
    ReplayFileError { path, cause }
}

pub fn read(store: &dyn Store, path: &Path) -> Result<Journal, ReplayFileError> {
    let cause = match store.read(path, limits::REPLAY_BYTES + 1) {
        Ok(bytes) => match replay::decode(&bytes) {
            Ok(journal) => return Ok(journal),
            Err(error) => ErrorCause::Contents(error),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => ErrorCause::Missing,
        Err(error) => ErrorCause::Unreadable(crate::text::reason(&error)),
    };
    Err(fault(path, cause))
}

pub fn folder(store: &dyn Store) -> PathBuf {
    store.data_folder().join("replays")
}

/// As much of a text as can name the file of a replay, or of its GIF.
pub fn usable_name(text: &str) -> String {
    games::usable_name_of_length(text, MAX_NAME).unwrap_or_else(|| tr!("replay-file-unnamed"))
}

pub fn name_of(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Returns the user's replays, the newest first.
pub fn list(store: &dyn Store) -> Vec<StoreEntry> {
    let mut entries = store.list(&folder(store));
    entries.retain(|entry| entry.path.extension() == Some("replay".as_ref()));
    entries.sort_by_key(|entry| (Reverse(entry.changed), entry.path.clone()));
    entries
}

/// Puts a game with the user's other replays, unless it is there already, and says where.
pub fn keep(store: &dyn Store, journal: &Journal, name: &str) -> Result<PathBuf, ReplayFileError> {
    let name = usable_name(name);
    let path = store.unused_path(&folder(store), &name, ".replay");
    let bytes =
        replay::encode(journal).map_err(|error| fault(&path, ErrorCause::Contents(error)))?;
    let is_same = |entry: &StoreEntry| {
        let read = || store.read(&entry.path, bytes.len());
        entry.bytes == bytes.len() && read().is_ok_and(|kept| kept == bytes)
    };
    if let Some(same) = list(store).into_iter().find(is_same) {
        return Ok(same.path);
    }
    match store.create(&path, &bytes) {
        Ok(()) => Ok(path),
        Err(error) => Err(fault(
            &path,
            ErrorCause::NotWritten(WriteError::new(&path, error)),
        )),
    }
}

/// Replaces an older replay, but no other file.
pub fn write(store: &dyn Store, journal: &Journal, path: &Path) -> Result<(), ReplayFileError> {
    check_not_taken(store, path)?;
    let bytes =
        replay::encode(journal).map_err(|error| fault(path, ErrorCause::Contents(error)))?;
    let written = store.replace(path, &bytes);
    written.map_err(|error| fault(path, ErrorCause::NotWritten(WriteError::new(path, error))))
}

/// Catches a typo in a name that the user gave, before the game is played.
pub fn check_target(store: &dyn Store, path: &Path) -> Result<(), ReplayFileError> {
    check_not_taken(store, path)?;
    let folder = path.parent().unwrap_or(path);
    if !store.exists(&folder.join(".")) {
        return Err(fault(path, ErrorCause::NoFolder));
    }
    Ok(())
}

fn check_not_taken(store: &dyn Store, path: &Path) -> Result<(), ReplayFileError> {
    let start = store.read(path, replay::HEADING_BYTES).unwrap_or_default();
    if start.is_empty() || replay::looks_like_replay(&start) {
        Ok(())
    } else {
        Err(fault(path, ErrorCause::Taken))
    }
}

impl ReplayFileError {
    pub fn message(&self) -> Message {
        let name = self.path.display().to_string();
        match &self.cause {
            ErrorCause::Missing => message!("replay-file-missing", name),
            ErrorCause::Unreadable(reason) => message!("storage-cannot-read", name, reason),
            ErrorCause::Contents(error) => error.message(&name),
            ErrorCause::Taken => message!("replay-file-taken", name),
            ErrorCause::NoFolder => message!("replay-file-no-folder", name),
            ErrorCause::NotWritten(failure) => {
                message!("replay-file-not-written", name, reason = failure.reason())
            }
        }
    }
}

impl fmt::Display for ReplayFileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for ReplayFileError {}
