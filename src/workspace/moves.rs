//! Records where games have been moved to, so that another window which has one open can follow it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;
use super::sharing::MAIN_NAME;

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

/// Records a move. A failure loses no work: the other window would save the game again under its
/// old name.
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

/// How many moves there had been at some time. A game follows only those that came after it was
/// opened, since an earlier one from the same place was another game's.
#[derive(Clone, Copy)]
pub struct MovesSeen(usize);

impl MovesSeen {
    pub fn now(store: &dyn Store) -> Self {
        Self(read(store).len())
    }

    /// Where the game that was in `folder` has gone since, if it has.
    pub fn destination(self, store: &dyn Store, folder: &Path) -> Option<PathBuf> {
        let mut place = folder.to_owned();
        for later in read(store).into_iter().skip(self.0) {
            if later.from == place {
                place = later.to;
            }
        }
        (place != folder && store.exists(&place.join(MAIN_NAME))).then_some(place)
    }
}

fn read(store: &dyn Store) -> Vec<Move> {
    let bytes = store.read(&path(store), usize::MAX).unwrap_or_default();
    (bytes.split(|&byte| byte == b'\n'))
        .filter_map(|line| serde_json::from_slice(line).ok())
        .filter(|known: &Move| known.version == FORMAT_VERSION)
        .collect()
}
