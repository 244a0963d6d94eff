//! Opens, removes and brings back the files of the open game.

use std::path::{Path, PathBuf};

use super::after_save;
use crate::language::message;
use crate::limits;
use crate::source::picture::{Picture, is_picture};
use crate::window::focus::Focus;
use crate::window::intent::FileIntent;
use crate::window::model::Model;
use crate::workspace::game_folder::{self, GameFolder};
use crate::workspace::sharing::OpenError;
use crate::workspace::{Store, WriteError, games};

pub fn list(model: &mut Model) {
    model.dialogs.game_folder = GameFolder::of(model.workspace.store(), model.workspace.files());
    model.dialogs.picture = None;
}

pub fn update(model: &mut Model, intent: FileIntent) {
    model.messages.clear_news();
    match intent {
        FileIntent::Open(name) if is_picture(&name) => show_picture(model, name),
        FileIntent::Open(name) => {
            model.workspace.open_tab(&name);
            model.is_teaching = true;
            model.move_focus(Focus::Code);
        }
        FileIntent::Remove(name) if model.workspace.files().file_named(&name).is_some() => {
            model.complain(message!("own-file-in-use", name));
        }
        FileIntent::Remove(name) => {
            model.workspace.editors_mut().close_tab(&name);
            move_file(model, &name, game_folder::remove);
        }
        FileIntent::BringBack(name) => move_file(model, &name, game_folder::bring_back),
    }
}

fn move_file(
    model: &mut Model,
    name: &str,
    way: fn(&dyn Store, &Path, &str) -> Result<PathBuf, WriteError>,
) {
    let Some(folder) = model.workspace.files().main.path().and_then(Path::parent) else {
        return;
    };
    let place = match way(model.workspace.store(), folder, name) {
        Ok(place) => place,
        Err(failure) => {
            return model.complain(message!(
                "own-file-not-moved",
                name,
                reason = failure.reason()
            ));
        }
    };
    let revision = model.workspace.reread();
    after_save(model, revision);
    if !place.ends_with(name) {
        let new_name = games::file_name(&place);
        model.complain(message!("own-file-renamed", name, new_name));
    }
    list(model);
}

/// The picture is read from the store, since asking the rules' folder would count as using it.
fn show_picture(model: &mut Model, name: String) {
    let files = model.workspace.files();
    let in_use = files
        .pictures
        .so_far()
        .get(&name)
        .map(|file| file.picture.clone());
    let stored = || {
        let path = files.main.path()?.with_file_name(&name);
        Some(Picture::decode(
            &model
                .workspace
                .store()
                .read(&path, limits::PICTURE_BYTES + 1)
                .ok()?,
        ))
    };
    match stored().or(in_use) {
        Some(Ok(picture)) => model.dialogs.picture = Some((name, picture)),
        Some(Err(fault)) => model.complain(OpenError::Picture(name, fault).message()),
        None => model.complain(message!("own-file-unreadable", name)),
    }
}
