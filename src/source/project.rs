//! Makes a folder with rules to edit.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::builtin::BuiltIn;
use crate::rules::reference;

/// The file that a copy of this built-in starts as. A mod or a bot gets classic under it.
pub fn starting_text(script: &BuiltIn) -> String {
    if script.kind.stands_alone() {
        script.file.text.clone()
    } else {
        format!("require \"classic\"\n\n{}", script.file.text)
    }
}

/// Returns the path of the new `rules.lua`. Overwrites nothing.
pub fn create(folder: &Path, rules: &str) -> io::Result<PathBuf> {
    let path = folder.join("rules.lua");
    write_new(&path, rules)?;
    for (name, text) in reference::editor_files() {
        match write_new(&folder.join(name), &text) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            result => result?,
        }
    }
    Ok(path)
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create_new(path)?.write_all(text.as_bytes())
}
