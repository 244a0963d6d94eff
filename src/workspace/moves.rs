//! Records where games have been moved to, so that another window which has one open can follow it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;

const FORMAT_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Move {
    version: u64,
    from: PathBuf,
    to: PathBuf,
}

fn path(store: &dyn Store) -> PathBuf {
    store.data_folder().join("moves.jsonl")
}

/// A failure loses no work: the other window would save the game again under its old name.
pub fn record(store: &dyn Store, from: &Path, to: &Path) {
    let line = serde_json::to_string(&Move {
        version: FORMAT_VERSION,
        from: from.into(),
        to: to.into(),
    });
    if let Ok(line) = line {
        _ = store.append_line(&path(store), &line);
    }
}

/// Where the game that was last in `folder` is now, if it is anywhere.
pub fn destination(store: &dyn Store, folder: &Path) -> Option<PathBuf> {
    let bytes = store.read(&path(store), usize::MAX).ok()?;
    let moves: Vec<Move> = (bytes.split(|&byte| byte == b'\n'))
        .filter_map(|line| serde_json::from_slice(line).ok())
        .filter(|known: &Move| known.version == FORMAT_VERSION)
        .collect();
    let first = moves.iter().rposition(|known| known.from == folder)?;
    let mut place = folder;
    for later in &moves[first..] {
        if later.from == place {
            place = &later.to;
        }
    }
    store.exists(place).then(|| place.to_owned())
}
