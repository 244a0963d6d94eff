//! A pupil's way through the lessons: which goals a game has, and where their work on each one is.

use std::path::PathBuf;
use std::sync::Arc;

use super::games::OwnGame;
use super::{Shelf, Store};
use crate::engine::marking::Homework;
use crate::source::builtin::{self, BuiltIn, Kind};
use crate::source::{GOALS_NAME, SourceFile, Version};

/// What a new `goals.lua` starts with.
pub const FIRST_GOALS: &str = r#"-- Each goal is a task that ticks itself.
-- It plays a fresh game, and then asks your check.
goal {
  "The edges wrap",
  hint = 'Write `rules.walls = "wrap"`.',
  moves = ("."):rep(60), -- each dot is a step
  check = function() return snake.alive end,
}

goal {
  "A banana is worth 25",
  hint = "Add one to `rules.foods`.",
  feed = { "banana" },
  check = function() return snake.score == 25 end,
}
"#;

/// Where the goals of these rules are or would be. A built-in has no such place.
pub fn goals_path(rules: &Version) -> Option<PathBuf> {
    Some(rules.main.path()?.with_file_name(GOALS_NAME))
}

/// The files with their goals as they are now. What the mod menu has switched is not the pupil's
/// work, and a teacher would never see it, so it is left out.
pub fn homework(store: &dyn Store, files: &Version) -> Option<Homework> {
    let mut rules = files.clone();
    rules.added.clear();
    rules.muted.clear();
    if let Some(folder) = files.main.path().and_then(|main| main.parent()) {
        rules.folder = store.folder(folder);
    }
    Homework::of(&Arc::new(rules))
}

/// The user's own copy of a lesson, if they have saved one. It may have been renamed, or have come
/// in the teacher's link, so the newest game with the lesson's goals counts too.
pub fn own_copy(store: &dyn Store, shelf: &Shelf, lesson: &BuiltIn) -> Option<Version> {
    let goals = lesson.goals.as_ref()?;
    let has_its_goals = |game: &&OwnGame| {
        let own = store.read_source(GOALS_NAME, &game.folder.join(GOALS_NAME));
        own.text == goals.text
    };
    let by_name = shelf.copy_of(&lesson.file);
    let copy = by_name.or_else(|| shelf.games.iter().find(has_its_goals))?;
    Some(store.open_game(&copy.main()))
}

/// A lesson is known by its goals, whatever its copy has come to be called.
pub fn with_goals(goals: &SourceFile) -> Option<&'static BuiltIn> {
    let has_them = |lesson: &&BuiltIn| {
        let own = lesson.goals.as_ref();
        own.is_some_and(|own| own.text == goals.text)
    };
    builtin::of_kind(Kind::Lesson).find(has_them)
}

pub fn after(lesson: &BuiltIn) -> Option<&'static BuiltIn> {
    let lessons = builtin::of_kind(Kind::Lesson);
    lessons.skip_while(|other| other.name != lesson.name).nth(1)
}
