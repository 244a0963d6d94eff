//! What the user has kept, as it was when it was last looked at.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::games::{self, OwnGame};
use super::{Store, StoreEntry, replays};
use crate::source::SourceFile;

const FORMAT_VERSION: u64 = 1;

/// The lists of the user's games, deleted games and replays, as they were when last read.
pub struct GameLibrary {
    pub games: Vec<OwnGame>,
    pub deleted: Vec<OwnGame>,
    pub replays: Vec<StoreEntry>,
}

/// Which game was opened last.
#[derive(Serialize, Deserialize)]
struct Bookmark {
    version: u64,
    folder: PathBuf,
}

impl GameLibrary {
    pub fn read(store: &dyn Store) -> Self {
        Self {
            games: games::list(store),
            deleted: games::list_deleted(store),
            replays: replays::list(store),
        }
    }

    /// Returns the game that was opened last, or else the newest.
    pub fn last_game(&self, store: &dyn Store) -> Option<&OwnGame> {
        let marked = marked_folder(store);
        let is_marked = |game: &&OwnGame| Some(&game.folder) == marked.as_ref();
        self.games.iter().find(is_marked).or(self.games.first())
    }

    /// Returns the game that the first save of this built-in made, if it still has that name.
    pub fn copy_of(&self, file: &SourceFile) -> Option<&OwnGame> {
        let name = games::name_for_copy(file);
        let copy = self.games.iter().find(|game| game.name() == name)?;
        file.is_built_in().then_some(copy)
    }
}

fn bookmark_path(store: &dyn Store) -> PathBuf {
    store.data_folder().join("last-game.json")
}

fn marked_folder(store: &dyn Store) -> Option<PathBuf> {
    let bytes = store.read(&bookmark_path(store), usize::MAX).ok()?;
    let bookmark: Bookmark = serde_json::from_slice(&bytes).ok()?;
    (bookmark.version == FORMAT_VERSION).then_some(bookmark.folder)
}

/// Records which game was opened last. A failure is not reported: it loses no work, and the newest
/// game stands in.
pub fn mark_as_last(store: &dyn Store, main: &Path) {
    if games::is_listed(store, main)
        && let Some(folder) = main.parent()
        && let Ok(bytes) = serde_json::to_vec(&Bookmark {
            version: FORMAT_VERSION,
            folder: folder.to_owned(),
        })
    {
        _ = store.replace(&bookmark_path(store), &bytes);
    }
}
