//! Games as replay files.

use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Failure, Store};
use crate::engine::Journal;
use crate::engine::replay::{self, ReplayError};
use crate::limits;

/// Why a replay file was not read or written.
#[derive(Debug)]
pub struct ReplayFault {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug)]
enum Cause {
    Missing,
    Unreadable(ErrorKind),
    Contents(ReplayError),
    /// The file that is there is not a replay.
    Taken,
    NoFolder,
    NotWritten(Failure),
}

fn fault(path: &Path, cause: Cause) -> ReplayFault {
    let path = path.to_owned();
    ReplayFault { path, cause }
}

pub fn read(store: &dyn Store, path: &Path) -> Result<Journal, ReplayFault> {
    let cause = match store.read(path, limits::REPLAY_BYTES + 1) {
        Ok(bytes) => match replay::decode(&bytes) {
            Ok(journal) => return Ok(journal),
            Err(error) => Cause::Contents(error),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => Cause::Missing,
        Err(error) => Cause::Unreadable(error.kind()),
    };
    Err(fault(path, cause))
}

/// Puts a game with the user's other replays, and says where.
pub fn keep(store: &dyn Store, journal: &Journal) -> Result<PathBuf, ReplayFault> {
    let folder = store.data_folder().join("replays");
    let name = format!("game-{}", journal.seed);
    let path = store.unused_path(&folder, &name, ".replay");
    write(store, journal, &path)?;
    Ok(path)
}

/// Replaces an older replay, but no other file.
pub fn write(store: &dyn Store, journal: &Journal, path: &Path) -> Result<(), ReplayFault> {
    check_not_taken(store, path)?;
    let bytes = replay::encode(journal).map_err(|error| fault(path, Cause::Contents(error)))?;
    let written = store.replace(path, &bytes);
    written.map_err(|error| fault(path, Cause::NotWritten(Failure::new(path, error))))
}

/// Catches a slip in a name that the user gave, before the game is played.
pub fn check_target(store: &dyn Store, path: &Path) -> Result<(), ReplayFault> {
    check_not_taken(store, path)?;
    let folder = path.parent().unwrap_or(path);
    if !store.exists(&folder.join(".")) {
        return Err(fault(path, Cause::NoFolder));
    }
    Ok(())
}

fn check_not_taken(store: &dyn Store, path: &Path) -> Result<(), ReplayFault> {
    let start = store.read(path, replay::HEADING_BYTES).unwrap_or_default();
    if start.is_empty() || replay::looks_like_replay(&start) {
        Ok(())
    } else {
        Err(fault(path, Cause::Taken))
    }
}

impl fmt::Display for ReplayFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = self.path.display();
        match &self.cause {
            Cause::Missing => write!(out, "There is no replay called `{name}`."),
            Cause::Unreadable(kind) => write!(out, "`{name}` cannot be read: {kind}."),
            Cause::Contents(error) => out.write_str(&error.sentence(name)),
            Cause::Taken => write!(
                out,
                "`{name}` is there already and is not a replay. Record to another name."
            ),
            Cause::NoFolder => write!(
                out,
                "`{name}` cannot be written: its folder does not exist."
            ),
            Cause::NotWritten(failure) => {
                write!(out, "`{name}` cannot be written: {}.", failure.reason())
            }
        }
    }
}
