//! The user's own copy of rules that cannot be written: a built-in, a replay's, or a read-only file.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Editor, EditorReport};
use crate::source::phrases::as_shown;
use crate::source::picture::PictureCache;
use crate::source::{GOALS_NAME, SourceFile, Version};
use crate::workspace::sharing::{MAIN_NAME, files_around, is_safe_name};
use crate::workspace::{Store, WriteError, games};

/// Writes the edited texts where the game will find them, and moves their editors there. Returns
/// the version to play from now on.
pub fn own_copy(store: &dyn Store, version: &Version, editors: &mut [Editor]) -> Option<Version> {
    let mut has_copied = false;
    for editor in editors.iter_mut() {
        has_copied |= copy_beside_game(store, version, editor);
    }
    let is_unwritable = |editor: &Editor| needs_copy(store, editor);
    let Some(first) = editors.iter().position(is_unwritable) else {
        return Some(with_main(store, version, version.main.clone()));
    };
    match copy_to_a_home(store, version, editors) {
        Ok(folder) => {
            for editor in editors.iter_mut() {
                move_into(store, &folder, version, editor);
            }
            let main = store.read_source(MAIN_NAME, &folder.join(MAIN_NAME));
            Some(with_main(store, version, main))
        }
        Err(failure) => {
            editors[first].report(EditorReport::CopyFailed(failure));
            has_copied.then(|| with_main(store, version, version.main.clone()))
        }
    }
}

fn needs_copy(store: &dyn Store, editor: &Editor) -> bool {
    let path = editor.file().path();
    editor.is_edited() && path.is_none_or(|path| store.is_read_only(path))
}

/// `require` looks afresh, so that it finds the copies.
fn with_main(store: &dyn Store, version: &Version, main: Arc<SourceFile>) -> Version {
    let mut version = version.clone();
    if let Some(folder) = main.path().and_then(Path::parent) {
        version.folder = store.folder(folder);
        version.pictures = PictureCache::default();
    }
    version.main = main;
    // Only a file from the command line is out of `require`'s reach.
    version.required.retain(|name, _| name.ends_with(".lua"));
    version
}

/// An edited built-in mod needs no new game: `require` prefers a file in the game's own folder.
fn copy_beside_game(store: &dyn Store, version: &Version, editor: &mut Editor) -> bool {
    let Some(folder) = version.main.path().and_then(Path::parent) else {
        return false;
    };
    if !editor.is_edited() || !editor.file().is_built_in() {
        return false;
    }
    let name = editor.file().own_name().to_owned();
    let path = folder.join(&name);
    if store.create(&path, &editor.bytes()).is_err() {
        return false;
    }
    editor.move_to(store.read_source(&name, &path));
    editor.report(EditorReport::Copied {
        read_only: None,
        copy: path,
    });
    true
}

/// Returns the copy's folder. It is always a new game, so no earlier copy is replaced.
fn copy_to_a_home(
    store: &dyn Store,
    version: &Version,
    editors: &[Editor],
) -> Result<PathBuf, WriteError> {
    let name = games::name_for_copy(&version.main);
    let files = files_of_copy(store, version, editors);
    let mut failure = WriteError::new(store.data_folder(), ErrorKind::NotFound);
    for home in store.game_homes() {
        let folder = store.unused_path(&home, &name, "");
        match games::write(store, &folder, &files) {
            Ok(_) => return Ok(folder),
            Err(latest) => failure = latest,
        }
    }
    Err(failure)
}

fn files_of_copy(
    store: &dyn Store,
    version: &Version,
    editors: &[Editor],
) -> BTreeMap<String, Vec<u8>> {
    let rules = version.main.encode(&version.main.text);
    // The typing must be saved, even if the pictures are too big to come along.
    let mut files = files_around(store, version).unwrap_or_default();
    files.insert(MAIN_NAME.to_owned(), rules);
    if let Some(goals) = version.built_in().and_then(|lesson| lesson.goals.as_ref()) {
        files.insert(GOALS_NAME.to_owned(), goals.encode(&as_shown(goals).text));
    }
    for editor in editors {
        if let Some(name) = name_in_copy(version, editor) {
            files.insert(name, editor.bytes());
        }
    }
    files
}

/// Returns a file's name in the copy, or `None` for a file that a copy does without.
fn name_in_copy(version: &Version, editor: &Editor) -> Option<String> {
    let file = editor.file();
    if editor.is_of(&version.main) {
        return Some(MAIN_NAME.into());
    }
    if file.is_built_in() && !editor.is_edited() {
        return None;
    }
    // A name in a replay comes from a stranger, and must lead neither out of the folder nor
    // among the hidden files that editors obey.
    let name = file.own_name();
    (is_safe_name(name) && name != MAIN_NAME).then(|| name.to_owned())
}

fn move_into(store: &dyn Store, folder: &Path, version: &Version, editor: &mut Editor) {
    let Some(name) = name_in_copy(version, editor) else {
        return;
    };
    let path = folder.join(&name);
    if needs_copy(store, editor) {
        let file = editor.file();
        let read_only = file.path().map(|_| file.name.clone());
        editor.report(EditorReport::Copied {
            read_only,
            copy: path.clone(),
        });
    }
    editor.move_to(store.read_source(&name, &path));
}
