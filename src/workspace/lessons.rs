//! A pupil's way through the lessons: which goals a game has, and where their work on each one is.

use std::path::PathBuf;
use std::sync::Arc;

use super::games::{self, OwnGame};
use super::sharing::{Bundle, MAIN_NAME};
use super::{GameLibrary, Store};
use crate::engine::marking::MarkingRequest;
use crate::source::builtin::{self, BuiltIn, BuiltInKind};
use crate::source::phrases::{ScriptWords, as_shown};
use crate::source::{GOALS_NAME, Version, lesson};

/// What a new `goals.lua` starts with.
pub const FIRST_GOALS: &str = include_str!("../../scripts/lessons/goals/first.lua");

/// Returns [`FIRST_GOALS`] with its comments in the user's language.
pub fn first_goals() -> String {
    match ScriptWords::with_key("first_goals") {
        Some(words) => words.with_comments_translated(FIRST_GOALS),
        None => FIRST_GOALS.into(),
    }
}

/// Returns where the goals of these rules are or would be. A built-in has no such place.
pub fn goals_path(rules: &Version) -> Option<PathBuf> {
    Some(rules.main.path()?.with_file_name(GOALS_NAME))
}

/// Returns the files with their goals as they are now. What the mod menu has switched is not the
/// pupil's work, and a teacher would never see it, so it is left out.
pub fn marking_request(store: &dyn Store, files: &Version) -> Option<MarkingRequest> {
    let mut rules = files.without_switched_mods();
    if let Some(folder) = files.main.path().and_then(|main| main.parent()) {
        rules.folder = store.folder(folder);
    }
    MarkingRequest::of(&Arc::new(rules))
}

/// Returns the user's games that are this lesson, the newest first.
pub fn copies<'a>(
    store: &dyn Store,
    library: &'a GameLibrary,
    lesson: &BuiltIn,
) -> Vec<&'a OwnGame> {
    let is_this_lesson = |game: &&OwnGame| {
        let goals = store.read_source(GOALS_NAME, &game.folder.join(GOALS_NAME));
        lesson::named_by(&goals).is_some_and(|named| named.name == lesson.name)
    };
    library.games.iter().filter(is_this_lesson).collect()
}

/// Opens the newest of the user's games that are this lesson.
pub fn own_copy(store: &dyn Store, library: &GameLibrary, lesson: &BuiltIn) -> Option<Version> {
    Some(store.open_game(&copies(store, library, lesson).first()?.main()))
}

/// Returns the files that a fresh copy of a lesson has.
pub fn fresh_copy(lesson: &BuiltIn) -> Bundle {
    let goals = lesson.goals.iter().map(|goals| (GOALS_NAME, goals));
    let files = goals.chain([(MAIN_NAME, &lesson.file)]);
    let files = files.map(|(name, file)| (name.to_owned(), file.encode(&as_shown(file).text)));
    Bundle::new(&games::name_for_copy(&lesson.file), files.collect())
        .expect("a lesson is a good game")
}

pub fn after(lesson: &BuiltIn) -> Option<&'static BuiltIn> {
    let lessons = builtin::of_kind(BuiltInKind::Lesson);
    lessons.skip_while(|other| other.name != lesson.name).nth(1)
}
