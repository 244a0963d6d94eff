//! The user's own games. Each is a folder with a `rules.lua`, in one of the store's homes for them.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::sharing::{self, Bundle, MAIN_NAME, is_safe_name};
use super::{Date, Store, WriteError, moves, project, records};
use crate::language::tr;
use crate::source::{SourceFile, Version};

/// Deleted games go to this folder in each home. It is hidden, and on the same drive, so that
/// deleting is one quick move.
const DELETED_FOLDER: &str = ".deleted";
const MAX_NAME: usize = 48;

/// One of the user's own games, as My games lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnGame {
    pub folder: PathBuf,
    /// When any file in the folder last changed.
    pub changed: Date,
}

impl OwnGame {
    pub fn name(&self) -> String {
        file_name(&self.folder)
    }

    pub fn main(&self) -> PathBuf {
        self.folder.join(MAIN_NAME)
    }
}

/// Returns the user's games, the newest first.
pub fn list(store: &dyn Store) -> Vec<OwnGame> {
    list_in(store, store.game_homes())
}

pub fn list_deleted(store: &dyn Store) -> Vec<OwnGame> {
    let homes = store.game_homes().into_iter();
    list_in(store, homes.map(|home| home.join(DELETED_FOLDER)).collect())
}

fn list_in(store: &dyn Store, places: Vec<PathBuf>) -> Vec<OwnGame> {
    let mut games = Vec::new();
    for entry in places.iter().flat_map(|place| store.list(place)) {
        if entry.is_folder && store.exists(&entry.path.join(MAIN_NAME)) {
            let dates = store.list(&entry.path).into_iter().map(|file| file.changed);
            games.push(OwnGame {
                changed: dates.max().unwrap_or_default(),
                folder: entry.path,
            });
        }
    }
    games.sort_by_key(|game| (Reverse(game.changed), game.folder.clone()));
    games
}

pub fn file_name(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// Returns what the user calls these rules: a `rules.lua` goes by its folder.
pub fn name_of(rules: &Version) -> String {
    let folder = rules.main.path().and_then(Path::parent);
    match folder {
        Some(folder) if rules.main.name == MAIN_NAME => file_name(folder),
        _ => rules.main.own_name().trim_end_matches(".lua").to_owned(),
    }
}

/// Returns what the user's own copy of these rules is called. The copy is found again by this name,
/// so it is the same in every language.
pub fn name_for_copy(main: &SourceFile) -> String {
    let stem = Path::new(&main.name).file_stem().unwrap_or_default();
    let name = format!("my-{}", stem.to_string_lossy());
    usable_name(&name).unwrap_or_else(|| tr!("opening-unnamed-game"))
}

/// Whether this is the `rules.lua` of one of the listed games.
pub fn is_listed(store: &dyn Store, main: &Path) -> bool {
    let home = main.parent().and_then(Path::parent);
    main.ends_with(MAIN_NAME)
        && store
            .game_homes()
            .iter()
            .any(|known| Some(&**known) == home)
}

/// Whether Moonsnake made the folder that these rules are in, so that all in it is the game's.
pub fn has_own_folder(store: &dyn Store, main: &Path) -> bool {
    let was_made_by_new = store.exists(&main.with_file_name(".moonsnake"));
    is_listed(store, main) || (main.ends_with(MAIN_NAME) && was_made_by_new)
}

/// Returns as much of a text as can be a file's name on every system, or `None` if nothing is left.
pub fn usable_name(text: &str) -> Option<String> {
    usable_name_of_length(text, MAX_NAME)
}

pub fn usable_name_of_length(text: &str, length: usize) -> Option<String> {
    let is_usable = |character: &char| *character != '/' && is_safe_name(&format!("a{character}a"));
    let name: String = text.chars().filter(is_usable).take(length).collect();
    let name = name.trim_matches([' ', '.']);
    is_safe_name(name).then(|| name.to_owned())
}

/// Returns what a game from outside is called among the user's own.
pub fn name_for(bundle: &Bundle) -> String {
    usable_name(&bundle.name).unwrap_or_else(|| tr!("opening-unnamed-game"))
}

/// Makes a new game, and never replaces one. Returns its `rules.lua`.
pub fn add(store: &dyn Store, bundle: &Bundle) -> Result<PathBuf, WriteError> {
    let name = name_for(bundle);
    let mut failure = WriteError::new(store.data_folder(), ErrorKind::NotFound);
    for home in store.game_homes() {
        match write(store, &store.unused_path(&home, &name, ""), bundle.files()) {
            Ok(main) => return Ok(main),
            Err(latest) => failure = latest,
        }
    }
    Err(failure)
}

/// Writes a game's files. The rules come last, so that a part of a game is never listed as one.
pub(super) fn write(
    store: &dyn Store,
    folder: &Path,
    files: &BTreeMap<String, Vec<u8>>,
) -> Result<PathBuf, WriteError> {
    for (name, bytes) in files {
        let path = folder.join(name);
        if name != MAIN_NAME {
            let written = store.create(&path, bytes);
            written.map_err(|error| WriteError::new(&path, error))?;
        }
    }
    project::create(store, folder, &files[MAIN_NAME])
}

/// Finds a game that has just these files, so that opening a link twice makes one game.
pub fn find_same(store: &dyn Store, bundle: &Bundle) -> Option<OwnGame> {
    let rules = bundle.rules();
    let has_same_rules = |game: &OwnGame| {
        let read = store.read(&game.main(), rules.len() + 1);
        read.is_ok_and(|bytes| bytes == rules)
    };
    let has_same_files = |game: &OwnGame| {
        let gathered = sharing::gather_folder(store, &game.folder);
        gathered.is_ok_and(|own| own.files() == bundle.files())
    };
    list(store)
        .into_iter()
        .filter(has_same_rules)
        .find(has_same_files)
}

pub fn is_deleted(folder: &Path) -> bool {
    folder
        .parent()
        .is_some_and(|place| place.ends_with(DELETED_FOLDER))
}

/// Where a game goes when it is deleted.
pub fn deleted_place(store: &dyn Store, folder: &Path) -> PathBuf {
    let deleted = folder.with_file_name(DELETED_FOLDER);
    store.unused_path(&deleted, &file_name(folder), "")
}

/// Returns where a deleted game goes when it is brought back.
pub fn restored_place(store: &dyn Store, deleted: &Path) -> PathBuf {
    let home = deleted.ancestors().nth(2).unwrap_or(deleted);
    store.unused_path(home, &file_name(deleted), "")
}

/// Moves a game with its scores, history and drafts. It never replaces another.
pub fn relocate(store: &dyn Store, from: &Path, to: &Path) -> Result<(), WriteError> {
    // Where capitals make no difference, "snake" seems to be there already as "Snake".
    let only_case_differs =
        from.to_string_lossy().to_lowercase() == to.to_string_lossy().to_lowercase();
    let siblings = store.list(to.parent().unwrap_or(to));
    let is_taken = match only_case_differs {
        true => siblings.iter().any(|entry| entry.path == to),
        false => store.exists(to),
    };
    if is_taken {
        return Err(WriteError::new(to, ErrorKind::AlreadyExists));
    }
    let records_before = records::GameRecords::under(store, from);
    moves::record(store, from, to);
    if let Err(error) = store.rename(from, to) {
        moves::record(store, to, from);
        return Err(WriteError::new(from, error));
    }
    let records_after = records::GameRecords::under(store, to);
    let followed = records_before.follow(store, to);
    if followed.is_err() && store.rename(to, from).is_ok() {
        // The game must not part from its history, so all goes back as it was.
        _ = records_after.follow(store, from);
        moves::record(store, to, from);
    }
    followed
}

/// Removes a deleted game for good, with all that was kept about it.
pub fn destroy(store: &dyn Store, deleted: &Path) -> Result<(), WriteError> {
    let records_before = records::GameRecords::under(store, deleted);
    let removed = store.remove_folder(deleted);
    removed.map_err(|error| WriteError::new(deleted, error))?;
    records_before.remove(store)
}
