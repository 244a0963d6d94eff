//! Makes, renames, copies and deletes the user's own games, and adds files to them.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use super::{after_save, play};
use crate::language::{Message, message, tr};
use crate::source::{GOALS_NAME, Location, Version, builtin};
use crate::text;
use crate::window::dialog::NamePrompt;
use crate::window::focus::Focus;
use crate::window::intent::GamesIntent;
use crate::window::menu::Menu;
use crate::window::messages::Tone;
use crate::window::model::Model;
use crate::window::shell_api::Request;
use crate::workspace::modules::Module;
use crate::workspace::sharing::{self, Bundle, MAIN_NAME};
use crate::workspace::{WriteError, games, lessons, project};

/// Success, or a sentence that says why something was not done.
type Done = Result<(), Message>;

pub fn update(model: &mut Model, intent: GamesIntent) {
    model.messages.clear_news();
    model.dialogs.just_deleted = None;
    let done = match intent {
        GamesIntent::AskForName(naming) => {
            model.dialogs.naming = Some(naming);
            model.move_focus(Focus::Naming);
            Ok(())
        }
        GamesIntent::GiveName(name) => take_name(model, name.trim()),
        GamesIntent::Copy(folder) => copy(model, &folder),
        GamesIntent::Delete(folder) => delete(model, &folder),
        GamesIntent::BringBack(folder) => bring_back(model, &folder),
        GamesIntent::DeleteForGood(folder) => delete_for_good(model, &folder),
        GamesIntent::DeleteReplay(path) => delete_replay(model, &path),
        GamesIntent::MakeFile(module) => make_file(model, &module),
        GamesIntent::EditGoals => edit_goals(model),
        GamesIntent::ShowFolder(folder) => {
            let path = folder.display().to_string();
            model.tell(message!("own-game-folder", path), Tone::Plain);
            model.requests.push(Request::ShowFolder(folder));
            Ok(())
        }
    };
    model.workspace.reread_library();
    if let Err(sentence) = done {
        model.complain(sentence);
    }
}

fn not_deleted(failure: WriteError) -> Message {
    message!("own-game-not-deleted", reason = failure.reason())
}

fn take_name(model: &mut Model, name: &str) -> Done {
    match model.dialogs.naming.clone() {
        Some(NamePrompt::NewGame) => new_game(model, checked_game_name(name)?),
        Some(NamePrompt::Game(folder)) => rename(model, &folder, checked_game_name(name)?),
        Some(NamePrompt::NewFile) if matches!(name, "goals" | GOALS_NAME) => edit_goals(model),
        Some(NamePrompt::NewFile) => {
            let module = Module::named(name.trim_end_matches(".lua"));
            let module = module.ok_or_else(|| message!("own-file-name-unusable"))?;
            make_file(model, &module)
        }
        Some(NamePrompt::Author { .. } | NamePrompt::Card(_)) | None => Ok(()),
    }
}

fn checked_game_name(name: &str) -> Result<&str, Message> {
    match games::usable_name(name) {
        Some(usable) if usable == name => Ok(name),
        Some(usable) => Err(message!("own-game-name-try", usable)),
        None => Err(message!("own-game-name-unusable")),
    }
}

fn taken(name: &str) -> Message {
    message!("own-game-name-taken", name)
}

fn new_game(model: &mut Model, name: &str) -> Done {
    let library = model.workspace.library();
    if library.games.iter().any(|game| game.name() == name) {
        return Err(taken(name));
    }
    let rules = project::starting_text(builtin::classic()).into_bytes();
    let bundle = Bundle::new(name, BTreeMap::from([(MAIN_NAME.to_owned(), rules)]));
    let bundle = bundle.map_err(|fault| fault.message())?;
    let store = model.workspace.store();
    let main = games::add(store, &bundle)
        .map_err(|failure| message!("own-game-not-made", reason = failure.reason()))?;
    let version = store.open_game(&main);
    play(model, version);
    model.is_teaching = true;
    Ok(())
}

fn rename(model: &mut Model, folder: &Path, name: &str) -> Done {
    let target = folder.with_file_name(name);
    if target != folder {
        match model.workspace.move_game(folder, &target) {
            Ok(Some(revision)) => model.send_files(revision),
            Ok(None) => {}
            Err(failure) if failure.error.kind() == ErrorKind::AlreadyExists => {
                return Err(taken(name));
            }
            Err(failure) => {
                return Err(message!("own-game-not-renamed", reason = failure.reason()));
            }
        }
        model.dialogs.last_game = None;
    }
    model.move_focus(Focus::Menu(Menu::Modes));
    Ok(())
}

fn copy(model: &mut Model, folder: &Path) -> Done {
    let store = model.workspace.store();
    let gathered = sharing::gather_folder(store, folder);
    let mut bundle = gathered.map_err(|fault| fault.message())?;
    bundle.name = tr!("own-game-copy-name", name = &bundle.name);
    games::add(store, &bundle)
        .map_err(|failure| message!("own-game-not-copied", reason = failure.reason()))?;
    Ok(())
}

fn delete(model: &mut Model, folder: &Path) -> Done {
    let place = games::deleted_place(model.workspace.store(), folder);
    let moved = model.workspace.move_game(folder, &place);
    let was_playing = moved.map_err(not_deleted)?.is_some();
    if was_playing {
        let classic = Version::at(&Location::BuiltIn(builtin::classic()));
        let revision = model.workspace.open_game(classic);
        model.send_files(revision);
    }
    model.dialogs.last_game = None;
    model.dialogs.just_deleted = Some(place);
    Ok(())
}

fn delete_for_good(model: &mut Model, deleted: &Path) -> Done {
    games::destroy(model.workspace.store(), deleted).map_err(not_deleted)?;
    model.workspace.editors_mut().forget_within(deleted);
    Ok(())
}

fn bring_back(model: &mut Model, deleted: &Path) -> Done {
    let place = games::restored_place(model.workspace.store(), deleted);
    let moved = model.workspace.move_game(deleted, &place);
    moved
        .map(drop)
        .map_err(|failure| message!("own-game-not-brought-back", reason = failure.reason()))
}

fn delete_replay(model: &Model, path: &Path) -> Done {
    let removed = model.workspace.store().remove(path);
    removed.map_err(|error| message!("replay-file-not-deleted", reason = text::reason(&error)))
}

fn make_file(model: &mut Model, module: &Module) -> Done {
    let name = module.file_name();
    let files = model.workspace.files();
    let is_there = |main: &Path| model.workspace.store().exists(&main.with_file_name(&name));
    let is_loaded = matches!(files.required.get(module.name()), Some(Some(_)));
    if is_loaded || files.main.path().is_some_and(is_there) {
        return Err(message!("own-file-name-taken", name));
    }
    let revision = model.workspace.require(module, model.engine.now());
    let with_file = model.workspace.add_file(&name);
    model.is_teaching = true;
    model.move_focus(Focus::Code);
    match with_file {
        // The game need not hear of the moment in which the file was missing.
        Ok(newer) => after_save(model, newer.or(revision)),
        Err(failure) => {
            after_save(model, revision);
            return Err(failure.message());
        }
    }
    Ok(())
}

/// Says whether the open game has a folder to write into.
pub fn put_back_if_removed(model: &mut Model) -> bool {
    match model.workspace.put_back_if_removed() {
        Ok(moved) => moved
            .into_iter()
            .for_each(|revision| model.send_files(revision)),
        Err(failure) => {
            model.complain(message!("own-game-not-put-back", reason = failure.reason()));
            return false;
        }
    }
    true
}

fn edit_goals(model: &mut Model) -> Done {
    if !put_back_if_removed(model) {
        return Ok(());
    }
    let path = lessons::goals_path(model.workspace.files())
        .ok_or_else(|| message!("own-game-needed-for-tasks"))?;
    let opened = model.workspace.open_goals(&path);
    opened.map_err(|failure| failure.message())?;
    model.check_goals();
    model.is_teaching = true;
    model.move_focus(Focus::Code);
    Ok(())
}
