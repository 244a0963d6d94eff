//! Makes a folder with rules to edit.

use std::io;
use std::path::{Path, PathBuf};

use super::builtin::BuiltIn;
use crate::api::reference;
use crate::disk;

/// The file that a copy of this built-in starts as. A mod or a bot gets classic under it.
pub fn starting_text(script: &BuiltIn) -> String {
    if script.kind.stands_alone() {
        script.file.text.clone()
    } else {
        format!("require \"classic\"\n\n{}", script.file.text)
    }
}

/// Returns the path of the new `rules.lua`. Overwrites nothing.
pub fn create(folder: &Path, rules: &[u8]) -> io::Result<PathBuf> {
    let path = folder.join("rules.lua");
    disk::create(&path, rules)?;
    for (name, text) in reference::editor_files() {
        match disk::create(&folder.join(name), text.as_bytes()) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            result => result?,
        }
    }
    Ok(path)
}
