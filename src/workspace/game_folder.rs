//! Lists the Lua files and pictures of a game, and removes them in a way that can be undone.

use std::path::{Path, PathBuf};

use super::sharing::{MAIN_NAME, is_lua, is_picture};
use super::{Store, WriteError, games};
use crate::limits;
use crate::source::Version;

/// Removed files go to this folder within the game's. It is hidden, so what is in it is never
/// loaded or sent.
const REMOVED_FOLDER: &str = ".removed";
/// A link in a folder can lead round in a circle.
const MAX_DEPTH: usize = 6;

/// The names of a game's files and of its removed files, each as a path within its folder.
#[derive(Default)]
pub struct GameFolder {
    pub files: Vec<String>,
    pub removed: Vec<String>,
    /// Whether Moonsnake made the folder. Rules may also lie among other things, as in Downloads.
    pub is_its_own: bool,
}

impl GameFolder {
    pub fn of(store: &dyn Store, rules: &Version) -> Self {
        let own_main = rules
            .main
            .path()
            .filter(|main| games::has_own_folder(store, main));
        let Some(folder) = own_main.and_then(Path::parent) else {
            let lua_files = rules.files().map(|file| file.name.clone());
            let pictures = rules.pictures.usable().into_iter().map(|(name, _)| name);
            return Self {
                files: lua_files.chain(pictures).collect(),
                ..Self::default()
            };
        };
        Self {
            files: names_within(store, folder),
            removed: names_within(store, &folder.join(REMOVED_FOLDER)),
            is_its_own: true,
        }
    }
}

/// The pictures that the rules could name. A `rules.lua` is taken to have its folder to itself.
pub fn pictures(store: &dyn Store, rules: &Version) -> Vec<String> {
    let main = rules.main.path().filter(|main| main.ends_with(MAIN_NAME));
    let mut names = match main.and_then(Path::parent) {
        Some(folder) => names_within(store, folder),
        None => GameFolder::of(store, rules).files,
    };
    names.retain(|name| is_picture(name));
    names
}

/// Lists the Lua files and then the pictures. It stops soon after the limit for a game.
fn names_within(store: &dyn Store, folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    let mut waiting = vec![String::new()];
    while let Some(start) = waiting.pop().filter(|_| names.len() <= limits::GAME_FILES) {
        for entry in store.list(&folder.join(&start)) {
            let own_name = games::file_name(&entry.path);
            let name = format!("{start}{own_name}");
            if own_name.starts_with('.') {
                continue;
            }
            if entry.is_folder && name.split('/').count() <= MAX_DEPTH {
                waiting.push(name + "/");
            } else if !entry.is_folder && (is_lua(&name) || is_picture(&name)) {
                names.push(name);
            }
        }
    }
    names.sort_by_cached_key(|name| (is_picture(name), name.to_lowercase()));
    names
}

pub fn remove(store: &dyn Store, folder: &Path, name: &str) -> Result<PathBuf, WriteError> {
    move_without_replacing(
        store,
        &folder.join(name),
        folder.join(REMOVED_FOLDER).join(name),
    )
}

pub fn bring_back(store: &dyn Store, folder: &Path, name: &str) -> Result<PathBuf, WriteError> {
    move_without_replacing(
        store,
        &folder.join(REMOVED_FOLDER).join(name),
        folder.join(name),
    )
}

/// Returns where the file has gone.
fn move_without_replacing(
    store: &dyn Store,
    from: &Path,
    to: PathBuf,
) -> Result<PathBuf, WriteError> {
    let name = games::file_name(&to);
    let (stem, ending) = name.rsplit_once('.').unwrap_or_default();
    let free = store.unused_path(to.parent().unwrap_or(&to), stem, &format!(".{ending}"));
    store
        .rename(from, &free)
        .map_err(|error| WriteError::new(from, error))?;
    Ok(free)
}
