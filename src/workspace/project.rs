//! Makes a folder with rules to edit.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Store, WriteError};
use crate::api::reference;
use crate::source::GOALS_NAME;
use crate::source::builtin::BuiltIn;
use crate::source::phrases::as_shown;

/// Returns the file that a copy of this built-in starts as. A mod or a bot gets classic under it.
pub fn starting_text(script: &BuiltIn) -> String {
    let file = as_shown(&script.file);
    if script.kind.stands_alone() {
        file.text.clone()
    } else {
        format!("require \"classic\"\n\n{}", file.text)
    }
}

/// Does as [`create`] does, and writes a lesson's goals too.
pub fn create_from(
    store: &dyn Store,
    folder: &Path,
    script: &BuiltIn,
) -> Result<PathBuf, WriteError> {
    let main = create(store, folder, starting_text(script).as_bytes())?;
    if let Some(goals) = &script.goals {
        create_if_new(store, &folder.join(GOALS_NAME), &as_shown(goals).text)?;
    }
    Ok(main)
}

/// Makes a game's folder, and returns the path of the new `rules.lua`. It overwrites nothing.
pub fn create(store: &dyn Store, folder: &Path, rules: &[u8]) -> Result<PathBuf, WriteError> {
    let main = folder.join("rules.lua");
    if let Err(error) = store.create(&main, rules) {
        return Err(WriteError::new(&main, error));
    }
    for (name, text) in reference::editor_files() {
        create_if_new(store, &folder.join(name), &text)?;
    }
    Ok(main)
}

fn create_if_new(store: &dyn Store, path: &Path, text: &str) -> Result<(), WriteError> {
    match store.create(path, text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(WriteError::new(path, error)),
        _ => Ok(()),
    }
}
