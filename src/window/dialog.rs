//! What the window has asked or offered about the user's games, and still awaits an answer to.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::language::Message;
use crate::source::picture::Picture;
use crate::workspace::game_folder::GameFolder;
use crate::workspace::games::{self, OwnGame};
use crate::workspace::sharing::Bundle;
use crate::workspace::{Store, StoreEntry};

/// The state of the window's questions, offers and menus about the user's games.
#[derive(Default)]
pub struct Dialogs {
    /// The game to go on with, until any other is opened.
    pub last_game: Option<OwnGame>,
    pub naming: Option<NamePrompt>,
    /// Where the game that has just been deleted is now.
    pub just_deleted: Option<PathBuf>,
    /// Whether a download of all games has been opened, so that the picker should show them.
    pub has_added_games: bool,
    pub listing: FolderListing,
    pub earlier_work: Option<EarlierWork>,
    pub share_preview: SharePreview,
    pub game_folder: GameFolder,
    /// The picture that has been opened from the list of the game's files, with its name.
    pub picture: Option<(String, Picture)>,
}

/// What Share is about to send, by the names of the files.
#[derive(Default)]
pub struct SharePreview {
    pub sent: Vec<String>,
    /// The pictures that the rules do not name.
    pub optional: BTreeSet<String>,
    /// The optional pictures that have not been ticked.
    pub left_out: BTreeSet<String>,
}

/// The copies of a lesson or a shared game that has been started before, perhaps by someone else.
pub struct EarlierWork {
    pub title: Message,
    /// The earlier copies, newest first.
    pub copies: Vec<OwnGame>,
    /// What a new copy starts as.
    pub fresh: Bundle,
}

/// What a name is being typed for.
#[derive(Clone, Debug, PartialEq)]
pub enum NamePrompt {
    NewGame,
    /// A new name for the game in this folder.
    Game(PathBuf),
    NewFile,
    /// The pupil who is handing in.
    Author {
        /// Whether a school's platform will take the link.
        is_link_short: bool,
    },
    /// A new name for the card on the wall that has this name now.
    Card(String),
}

/// The folders and the files that can be opened, in one folder.
#[derive(Default)]
pub struct FolderListing {
    pub folder: PathBuf,
    /// The newest file first, since it has most likely just been downloaded. Then the folders.
    pub entries: Vec<StoreEntry>,
}

impl FolderListing {
    pub fn of(store: &dyn Store, folder: &Path, is_wanted: fn(&str) -> bool) -> Self {
        let is_shown = |entry: &StoreEntry| {
            let name = games::file_name(&entry.path);
            !name.starts_with('.') && (entry.is_folder || is_wanted(&name))
        };
        let (mut folders, mut entries): (Vec<StoreEntry>, Vec<StoreEntry>) = store
            .list(folder)
            .into_iter()
            .filter(is_shown)
            .partition(|entry| entry.is_folder);
        entries.sort_by_key(|file| std::cmp::Reverse(file.changed));
        folders.sort_by_key(|folder| games::file_name(&folder.path).to_lowercase());
        entries.append(&mut folders);
        let folder = folder.to_owned();
        Self { folder, entries }
    }
}
