//! Puts dropped pictures in the open game's folder, and says how to use them.

use std::path::{Path, PathBuf};

use super::after_save;
use super::own_games::put_back_if_removed;
use crate::language::{Message, message, tr};
use crate::limits;
use crate::source::picture::Picture;
use crate::window::messages::News;
use crate::window::model::Model;
use crate::workspace::sharing::{NamedFile, OpenError};
use crate::workspace::{Store, WriteError, games};

pub fn add(model: &mut Model, files: Vec<NamedFile>) {
    let mut pictures = Vec::new();
    for file in files {
        match Picture::decode(&file.bytes) {
            Ok(picture) => pictures.push((usable_name(&file.name), picture)),
            Err(fault) => return model.complain(OpenError::Picture(file.name, fault).message()),
        }
    }
    let Some((first_name, _)) = pictures.first() else {
        return;
    };
    let Some(folder) = own_folder(model, first_name) else {
        return;
    };
    let mut names = Vec::new();
    for (name, picture) in &pictures {
        match keep(model.workspace.store(), &folder, name, picture) {
            Ok(name) => names.push(name),
            Err(failure) => return model.warn_of_storage(failure.message()),
        }
    }
    let was_missing = |name: &String| model.workspace.files().pictures.so_far().contains_key(name);
    let is_in_use = names.iter().all(was_missing);
    let revision = model.workspace.reread();
    after_save(model, revision);
    if is_in_use {
        return;
    }
    let line = line_to_write(model, &names[0]);
    let sentence = message!("own-file-pictures-added", names = Message::all_of(names));
    let now = model.engine.now();
    model.messages.show_news(News::Tip { sentence, line }, now);
}

fn usable_name(name: &str) -> String {
    let (stem, ending) = name.rsplit_once('.').unwrap_or_default();
    let stem = games::usable_name(stem).unwrap_or("picture".into());
    format!("{stem}.{ending}")
}

/// The game's folder, to put pictures in. Rules that cannot be written are copied first, with the
/// line to write in a comment at their end. If that fails, the editor says why.
fn own_folder(model: &mut Model, picture_name: &str) -> Option<PathBuf> {
    put_back_if_removed(model).then_some(())?;
    let main = model.workspace.files().main.clone();
    if let Some(path) = main.path()
        && !model.workspace.store().is_read_only(path)
    {
        return path.parent().map(Path::to_owned);
    }
    let line = line_to_write(model, picture_name);
    let comment = tr!("own-file-picture-comment");
    let note = format!("\n-- {comment}\n-- {line}\n");
    let now = model.engine.now();
    let editors = model.workspace.editors_mut();
    editors.switch_to(editors.main().id());
    editors.type_text(format!("{}{note}", editors.main().text()), now);
    let revision = model.workspace.save();
    after_save(model, revision);
    model.pass_on_reports();
    let copy = model
        .workspace
        .files()
        .main
        .path()
        .filter(|path| main.path() != Some(path))?;
    copy.parent().map(Path::to_owned)
}

/// Stores a picture, and returns its name in the folder. It replaces no other picture, and is not
/// added twice.
fn keep(
    store: &dyn Store,
    folder: &Path,
    name: &str,
    picture: &Picture,
) -> Result<String, WriteError> {
    if let Ok(bytes) = store.read(&folder.join(name), limits::PICTURE_BYTES + 1)
        && Picture::decode(&bytes).as_ref() == Ok(picture)
    {
        return Ok(name.into());
    }
    let (stem, ending) = name.rsplit_once('.').unwrap_or_default();
    let path = store.unused_path(folder, stem, &format!(".{ending}"));
    let created = store.create(&path, picture.bytes());
    created.map_err(|error| WriteError::new(&path, error))?;
    Ok(games::file_name(&path))
}

/// The Lua that puts the picture on the commonest food that can be named with a dot, or else on the
/// head.
fn line_to_write(model: &Model, picture_name: &str) -> String {
    let foods = model.engine.frame().view.settings.foods.values();
    let is_plain_word =
        |name: &str| !name.is_empty() && name.chars().all(|letter| letter.is_ascii_alphabetic());
    let plain = foods.filter(|kind| is_plain_word(&kind.name));
    match plain.max_by(|one, other| one.weight.total_cmp(&other.weight)) {
        Some(kind) => format!("rules.foods.{}.image = \"{picture_name}\"", kind.name),
        None => format!("rules.snake.image = \"{picture_name}\""),
    }
}
