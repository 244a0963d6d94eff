//! Records which link or file a game was opened from, so that opening that again finds the game.

use std::hash::Hasher;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Store;
use super::games::{self, OwnGame};
use super::sharing::Bundle;

const FORMAT_VERSION: u64 = 1;

#[derive(PartialEq, Serialize, Deserialize)]
struct OriginRecord {
    version: u64,
    /// A hash of the files that the game began with.
    began_as: String,
}

impl OriginRecord {
    fn of(bundle: &Bundle) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        for part in bundle
            .files()
            .iter()
            .flat_map(|(name, bytes)| [name.as_bytes(), bytes])
        {
            hasher.write(&(part.len() as u64).to_le_bytes());
            hasher.write(part);
        }
        Self {
            version: FORMAT_VERSION,
            began_as: format!("{:016x}", hasher.finish()),
        }
    }
}

/// The record is hidden, so it moves with the game and is never sent with it.
fn path_in(folder: &Path) -> PathBuf {
    folder.join(".moonsnake").join("origin.json")
}

/// Records what a game began as. A failure loses no work: the link would only make a new game next
/// time.
pub fn record(store: &dyn Store, folder: &Path, bundle: &Bundle) {
    let bytes = serde_json::to_vec(&OriginRecord::of(bundle)).expect("it is plain data");
    _ = store.create(&path_in(folder), &bytes);
}

/// Returns the games that began as this one, the newest first.
pub fn games_begun_as(store: &dyn Store, bundle: &Bundle) -> Vec<OwnGame> {
    let wanted = OriginRecord::of(bundle);
    let began_so = |game: &OwnGame| {
        let bytes = store
            .read(&path_in(&game.folder), usize::MAX)
            .unwrap_or_default();
        serde_json::from_slice(&bytes).is_ok_and(|record: OriginRecord| record == wanted)
    };
    games::list(store).into_iter().filter(began_so).collect()
}
