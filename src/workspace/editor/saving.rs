//! Ctrl+S: each text goes to its own file, or to a copy if that file is not the user's to change.

use super::{Editor, Report, copy};
use crate::source::Version;
use crate::workspace::{Shelf, Store};

/// What a save means for the game.
#[derive(Debug)]
pub enum Saving {
    /// Nothing that is playing was written.
    Nothing,
    /// The files that are playing, as they are now.
    Saved(Version),
    /// The same game goes on in the user's own copy.
    Moved(Version),
    /// The open tab was not playing, and is now a game of its own.
    NewGame(Version),
}

pub fn save(store: &dyn Store, editors: &mut [Editor], open: usize, playing: &Version) -> Saving {
    let mut has_saved = false;
    let mut needs_copy = false;
    let mut new_game = None;
    for (index, editor) in editors.iter_mut().enumerate() {
        if !editor.is_edited() && index != open {
            continue;
        }
        let is_playing = playing.files().any(|file| editor.is_of(file));
        let file = editor.file().clone();
        match file.path() {
            Some(path) if !store.is_read_only(path) => {
                // With no edits there is nothing to put in place of what another program wrote.
                let is_stale = store.read_source(&file.name, path) != file;
                let is_unread = file.fault.is_some() && editor.text().is_empty();
                if !editor.is_edited() && (is_stale || is_unread) {
                    has_saved |= is_stale;
                    continue;
                }
                match editor.save(path) {
                    Ok(()) if is_playing => has_saved = true,
                    Ok(()) if editor.holds_goals_of(playing) => {}
                    Ok(()) => editor.report(Report::NotPlaying),
                    Err(failure) => editor.report(Report::SaveFailed(failure)),
                }
            }
            _ if !editor.is_edited() => {}
            _ if is_playing => needs_copy = true,
            // Typing that was left in a built-in that has a copy must not make another unasked.
            _ if index != open && Shelf::read(store).copy_of(&file).is_some() => {}
            _ => {
                let alone = Version::around(file.clone());
                let copied = copy::own_copy(store, &alone, &mut [editor]);
                if index == open {
                    new_game = copied;
                }
            }
        }
    }

    if let Some(version) = new_game {
        return Saving::NewGame(version);
    }
    let fresh = store.reread(playing);
    if needs_copy {
        let is_playing = |editor: &&mut Editor| fresh.files().any(|file| editor.is_of(file));
        let mut own: Vec<&mut Editor> = editors.iter_mut().filter(is_playing).collect();
        if let Some(version) = copy::own_copy(store, &fresh, &mut own) {
            return Saving::Moved(version);
        }
    }
    if has_saved {
        Saving::Saved(fresh)
    } else {
        Saving::Nothing
    }
}
