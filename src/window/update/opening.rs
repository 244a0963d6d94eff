//! Opens what comes from outside. A game becomes a new one among the user's own, and replaces none.

use std::path::{Path, PathBuf};

use super::{marking, play, watch};
use crate::language::{Message, message};
use crate::source::builtin::{BuiltIn, BuiltInKind};
use crate::source::{Location, Version};
use crate::window::dialog::{EarlierWork, FolderListing};
use crate::window::focus::Focus;
use crate::window::intent::OpenIntent;
use crate::window::menu::Menu;
use crate::window::messages::Tone;
use crate::window::model::Model;
use crate::window::shell_api::{Incoming, Request};
use crate::workspace::sharing::{
    self, Bundle, BundleSubject, MAIN_NAME, NamedFile, OpenedFile, link,
};
use crate::workspace::{WriteError, games, lessons, origin, replays};

pub fn update(model: &mut Model, intent: OpenIntent) {
    match intent {
        OpenIntent::Path(path) => arrival(model, Incoming::Paths(vec![path])),
        OpenIntent::Replay(path) => match replays::read(model.workspace.store(), &path) {
            Ok(journal) => watch(model, journal),
            Err(fault) => model.complain(fault.message()),
        },
        OpenIntent::PickFiles => match model.capabilities.downloads_folder.clone() {
            Some(downloads) => browse(model, &downloads),
            None => model.requests.push(Request::PickFiles),
        },
        OpenIntent::Browse(folder) => browse(model, &folder),
        OpenIntent::PasteLink => model.requests.push(Request::Paste),
        OpenIntent::Afresh => {
            if let Some(earlier) = model.dialogs.earlier_work.take() {
                add_and_play(model, &earlier.fresh);
            }
        }
    }
}

pub fn open_lesson(model: &mut Model, lesson: &'static BuiltIn) {
    model.workspace.reread_library();
    if !offer_copies_of(model, lesson) {
        play(model, Version::at(&Location::BuiltIn(lesson)));
    }
}

/// Offers any earlier copies of the lesson that a command has opened the window on.
pub fn offer_earlier_work_on_lesson(model: &mut Model) {
    let playing = model.workspace.files().built_in();
    if let Some(lesson) = playing.filter(|script| script.kind == BuiltInKind::Lesson)
        && !model.engine.frame().is_replay
    {
        offer_copies_of(model, lesson);
    }
}

/// Offers the user's copies of a lesson, and says whether there are any.
fn offer_copies_of(model: &mut Model, lesson: &BuiltIn) -> bool {
    let copies = lessons::copies(model.workspace.store(), model.workspace.library(), lesson);
    if copies.is_empty() {
        return false;
    }
    let earlier = EarlierWork {
        title: lesson.title(),
        copies: copies.into_iter().cloned().collect(),
        fresh: lessons::fresh_copy(lesson),
    };
    offer(model, earlier);
    true
}

/// The earlier work may be another pupil's, so it is neither opened nor replaced unasked.
fn offer(model: &mut Model, earlier: EarlierWork) {
    model.dialogs.earlier_work = Some(earlier);
    model.move_focus(Focus::Menu(Menu::EarlierWork));
}

fn browse(model: &mut Model, folder: &Path) {
    let (menu, is_wanted): (_, fn(&str) -> bool) = if model.focus.is_on_wall() {
        (Menu::WallFiles, |_| true)
    } else {
        (Menu::Files, sharing::can_be_opened)
    };
    model.dialogs.listing = FolderListing::of(model.workspace.store(), folder, is_wanted);
    model.move_focus(Focus::Menu(menu));
}

pub fn arrival(model: &mut Model, arrival: Incoming) {
    match arrival {
        Incoming::Class { .. } => marking::take_in(model, arrival),
        _ if model.focus.is_on_wall() || model.visit.is_some() => marking::take_in(model, arrival),
        Incoming::Files(files) => open_files(model, files),
        Incoming::Paths(paths) => open_paths(model, &paths),
        Incoming::Link(text) if !link::is_link(&text) => {
            model.complain(message!("opening-not-a-link"));
        }
        Incoming::Link(text) => match link::read(&text) {
            Ok(bundle) => open_game(model, &bundle),
            Err(fault) => model.complain(fault.message_about(BundleSubject::ThisLink)),
        },
    }
}

/// Rules that are on this computer are played where they are, so that a save changes the game.
fn open_paths(model: &mut Model, paths: &[PathBuf]) {
    let store = model.workspace.store();
    if let Some(main) = main_among(model, paths) {
        let version = store.open_game(&main);
        return play(model, version);
    }
    let mut files = Vec::new();
    for path in paths {
        let name = games::file_name(path);
        match store.read(path, sharing::MAX_BYTES_READ) {
            Ok(bytes) => files.push(NamedFile { name, bytes }),
            Err(_) if !store.list(path).is_empty() => {
                return model.complain(message!("opening-folder-without-rules", name));
            }
            Err(error) => {
                let reason = WriteError::new(path, error).reason();
                return model.complain(message!("storage-cannot-read", name, reason));
            }
        }
    }
    open_files(model, files);
}

fn main_among(model: &Model, paths: &[PathBuf]) -> Option<PathBuf> {
    let named_rules = paths.iter().find(|path| path.ends_with(MAIN_NAME));
    let any_lua = paths
        .iter()
        .find(|path| path.extension() == Some("lua".as_ref()));
    let mut in_folders = paths.iter().map(|path| path.join(MAIN_NAME));
    let file = named_rules.or(any_lua).cloned();
    file.or_else(|| in_folders.find(|path| model.workspace.store().exists(path)))
}

fn open_files(model: &mut Model, files: Vec<NamedFile>) {
    let mut refusals = Vec::new();
    for contents in sharing::read_files(files) {
        match contents {
            Ok(OpenedFile::Game(bundle)) => open_game(model, &bundle),
            Ok(OpenedFile::Games(bundles)) => add_all(model, &bundles),
            Ok(OpenedFile::Pictures(pictures)) => super::pictures::add(model, pictures),
            Ok(OpenedFile::Replay { name, journal }) => {
                // A replay that cannot be kept can still be watched, and the user has the file.
                _ = replays::keep(model.workspace.store(), &journal, &name);
                watch(model, journal);
            }
            Err(refusal) => refusals.push(refusal.message()),
        }
    }
    if !refusals.is_empty() {
        model.complain(Message::sentences(refusals));
    }
}

/// Adds games to My games. One that the user has already, just as it is, is not added again.
fn add_all(model: &mut Model, bundles: &[Bundle]) {
    let is_new = |bundle: &&Bundle| games::find_same(model.workspace.store(), bundle).is_none();
    let new: Vec<&Bundle> = bundles.iter().filter(is_new).collect();
    let added = new.len();
    for bundle in new {
        let store = model.workspace.store();
        if let Err(failure) = games::add(store, bundle) {
            let (name, reason) = (games::name_for(bundle), failure.reason());
            return model.warn_of_storage(message!("opening-named-game-not-kept", name, reason));
        }
    }
    model.dialogs.has_added_games = true;
    model.move_focus(Focus::Menu(Menu::Modes));
    model.workspace.reread_library();
    let known = bundles.len() - added;
    model.tell(message!("opening-games-added", added, known), Tone::Plain);
}

fn open_game(model: &mut Model, bundle: &Bundle) {
    let store = model.workspace.store();
    let unchanged = games::find_same(store, bundle);
    let copies = origin::games_begun_as(store, bundle);
    if copies.iter().any(|copy| Some(copy) != unchanged.as_ref()) {
        let title = games::name_for(bundle).into();
        return offer(
            model,
            EarlierWork {
                title,
                copies,
                fresh: bundle.clone(),
            },
        );
    }
    match unchanged {
        Some(game) => {
            origin::record(store, &game.folder, bundle);
            play_own(model, &game.main());
        }
        None => add_and_play(model, bundle),
    }
}

fn add_and_play(model: &mut Model, bundle: &Bundle) {
    let store = model.workspace.store();
    match games::add(store, bundle) {
        Ok(main) => {
            origin::record(store, main.parent().unwrap_or(&main), bundle);
            play_own(model, &main);
        }
        Err(failure) => {
            play(model, bundle.to_version());
            model.warn_of_storage(message!("opening-game-not-kept", reason = failure.reason()));
        }
    }
}

fn play_own(model: &mut Model, main: &Path) {
    let version = model.workspace.store().open_game(main);
    let sentence = message!("opening-game-added", name = games::name_of(&version));
    play(model, version);
    model.tell(sentence, Tone::Plain);
}
