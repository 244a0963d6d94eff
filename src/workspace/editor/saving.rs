//! Ctrl+S: each of the open game's texts goes to its own file, or to a copy if that file is not the
//! user's to change.

use super::{Editor, EditorReport, copy};
use crate::source::Version;
use crate::workspace::Store;

/// What a save has changed for the game that is playing.
#[derive(Debug)]
pub enum SaveOutcome {
    /// Nothing that is playing was written.
    Nothing,
    /// These are the files that are playing, as they are now.
    Saved(Version),
    /// The same game goes on in the user's own copy.
    Moved(Version),
}

pub fn save(
    store: &dyn Store,
    editors: &mut [Editor],
    open: usize,
    playing: &Version,
) -> SaveOutcome {
    let mut has_saved = false;
    let mut needs_copy = false;
    for (index, editor) in editors.iter_mut().enumerate() {
        if !editor.is_edited() && index != open {
            continue;
        }
        let file = editor.file().clone();
        let Some(path) = file.path().filter(|path| !store.is_read_only(path)) else {
            needs_copy |= editor.is_edited();
            continue;
        };
        // With no edits there is nothing to put in place of what another program wrote.
        let is_stale = store.read_source(&file.name, path) != file;
        let is_unread = file.fault.is_some() && editor.text().is_empty();
        if !editor.is_edited() && (is_stale || is_unread) {
            has_saved |= is_stale;
            continue;
        }
        match editor.save(path) {
            Ok(()) if playing.files().any(|file| editor.is_of(file)) => has_saved = true,
            Ok(()) if editor.holds_goals_of(playing) => {}
            Ok(()) => editor.report(EditorReport::NotLoaded(file.name.clone())),
            Err(failure) => editor.report(EditorReport::SaveFailed(failure)),
        }
    }

    let fresh = playing.reread(store);
    if needs_copy && let Some(version) = copy::own_copy(store, &fresh, editors) {
        return SaveOutcome::Moved(version);
    }
    if has_saved {
        SaveOutcome::Saved(fresh)
    } else {
        SaveOutcome::Nothing
    }
}
