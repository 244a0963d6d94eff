//! Makes a folder with rules to edit.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Failure, Store};
use crate::api::reference;
use crate::source::builtin::BuiltIn;

/// The file that a copy of this built-in starts as. A mod or a bot gets classic under it.
pub fn starting_text(script: &BuiltIn) -> String {
    if script.kind.stands_alone() {
        script.file.text.clone()
    } else {
        format!("require \"classic\"\n\n{}", script.file.text)
    }
}

/// Returns the path of the new `rules.lua`. Overwrites nothing.
pub fn create(store: &dyn Store, folder: &Path, rules: &[u8]) -> Result<PathBuf, Failure> {
    let main = folder.join("rules.lua");
    if let Err(error) = store.create(&main, rules) {
        return Err(Failure::new(&main, error));
    }
    for (name, text) in reference::editor_files() {
        let path = folder.join(name);
        if let Err(error) = store.create(&path, text.as_bytes())
            && error.kind() != ErrorKind::AlreadyExists
        {
            return Err(Failure::new(&path, error));
        }
    }
    Ok(main)
}
