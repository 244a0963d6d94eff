//! The user's own copy of rules that cannot be written: a built-in, a replay's, or a read-only file.

use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::Editor;
use crate::disk;
use crate::source::{Folder, SourceFile, Version, project};

/// Writes the editor's text where `require` or the game will find it. Returns the version to play
/// from now on, and the file that holds the text. `homes` are folders to try, in order.
pub fn own_copy(
    version: &Version,
    editor: &Editor,
    homes: &[PathBuf],
) -> io::Result<(Version, Arc<SourceFile>)> {
    let is_main = editor.file.name == version.main.name;
    let name = editor.file.own_name();
    let beside = version
        .folder
        .disk_path()
        .filter(|_| !is_main && editor.file.is_built_in());
    let folder =
        match beside.filter(|folder| disk::create(&folder.join(name), &editor.bytes()).is_ok()) {
            Some(folder) => folder.to_owned(),
            None => {
                let mut copies = homes.iter().map(|home| copy_all(version, editor, home));
                copies
                    .find(Result::is_ok)
                    .unwrap_or(Err(io::ErrorKind::PermissionDenied.into()))?
            }
        };
    let read = |name: &str| Arc::new(SourceFile::read(name, &folder.join(name)));
    let main = if Some(&*folder) == version.folder.disk_path() {
        version.main.clone()
    } else {
        read("rules.lua")
    };
    let mut required = version.required.clone();
    // Only a file from the command line is out of `require`'s reach.
    required.retain(|name, _| name.ends_with(".lua"));
    let file = if is_main { main.clone() } else { read(name) };
    Ok((
        Version {
            main,
            required,
            folder: Folder::on_disk(&folder),
            ..version.clone()
        },
        file,
    ))
}

fn copy_all(version: &Version, editor: &Editor, home: &Path) -> io::Result<PathBuf> {
    let stem = Path::new(&version.main.name)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let folder = disk::unused(home, &format!("my-{stem}"), "");
    let is_edited = |file: &SourceFile| file.name == editor.file.name;
    let bytes = |file: &SourceFile| {
        if is_edited(file) {
            editor.bytes()
        } else {
            file.encode(&file.text)
        }
    };
    project::create(&folder, &bytes(&version.main))?;
    for file in version
        .files()
        .skip(1)
        .filter(|file| !file.is_built_in() || is_edited(file))
    {
        let name = Path::new(file.own_name());
        // A name in a replay comes from a stranger, and must not lead out of the folder.
        if name
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
            && !folder.join(name).exists()
        {
            disk::create(&folder.join(name), &bytes(file))?;
        }
    }
    Ok(folder)
}
