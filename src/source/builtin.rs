//! The scripts inside the binary. Their folders are the only list of them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::phrases::{Phrase, ScriptWords};
use super::{GOALS_NAME, Origin, SourceFile};
use crate::language::Message;

/// What a built-in's name starts with, in a problem or a replay.
pub const FOLDER: &str = "built-in/";

/// What a module of lesson goals starts with, as in `require "goals.lesson7"`.
pub const GOALS_MODULES: &str = "goals.";

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

/// Whether a built-in script is a mode, a mod, a bot or a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BuiltInKind {
    Mode,
    Mod,
    Bot,
    Lesson,
}

impl BuiltInKind {
    pub fn word(self) -> &'static str {
        ["mode", "mod", "bot", "lesson"][self as usize]
    }

    /// Whether a script of this kind is a whole game, rather than something to add to one.
    pub fn stands_alone(self) -> bool {
        matches!(self, Self::Mode | Self::Lesson)
    }
}

/// A Lua script that is compiled into the program: a mode, a mod, a bot or a lesson.
#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    pub kind: BuiltInKind,
    pub file: Arc<SourceFile>,
    /// The `goals.lua` that a lesson gives its copies. It only names the lesson.
    pub goals: Option<Arc<SourceFile>>,
}

impl BuiltIn {
    /// Returns what the script has in `languages/en/scripts`. The tests see that each has a label
    /// and a summary there.
    pub fn words(&self) -> Option<&'static ScriptWords> {
        ScriptWords::with_key(self.name)
    }

    /// Returns what a menu calls the script, such as "Timer".
    pub fn label(&self) -> Message {
        let label = self.words().and_then(|words| words.label.as_ref());
        label.map_or_else(|| self.name.into(), Phrase::message)
    }

    /// Returns the words of the comment on the script's first line.
    pub fn summary(&self) -> Message {
        let summary = self.words().and_then(|words| words.summary.as_ref());
        summary.map_or_else(|| self.first_line().1.into(), Phrase::message)
    }

    /// Returns a lesson's title, as in "Lesson 7: your own food", or any other script's label.
    pub fn title(&self) -> Message {
        let caption = self.words().and_then(|words| words.caption.as_ref());
        caption.map_or_else(|| self.label(), Phrase::message)
    }

    /// Returns the emoji that a mod has in front of its summary.
    pub fn picture(&self) -> &str {
        self.first_line().0
    }

    fn first_line(&self) -> (&str, &str) {
        let line = self.file.text.lines().next().unwrap_or_default();
        let comment = line.trim_start_matches(['-', ' ']);
        match comment.split_once(' ') {
            Some((picture, summary)) if !picture.is_ascii() => (picture, summary),
            _ => ("", comment),
        }
    }
}

static ALL: LazyLock<Vec<BuiltIn>> = LazyLock::new(|| {
    let folders = [
        ("modes", BuiltInKind::Mode),
        ("mods", BuiltInKind::Mod),
        ("bots", BuiltInKind::Bot),
        ("lessons", BuiltInKind::Lesson),
    ];
    let others = folders.into_iter().flat_map(|(folder, kind)| {
        let files = SCRIPTS.get_dir(folder).into_iter().flat_map(Dir::files);
        files.filter_map(move |file| {
            Some((
                file.path().file_name()?.to_str()?.strip_suffix(".lua")?,
                kind,
                file,
            ))
        })
    });
    let classic = SCRIPTS
        .get_file("rules.lua")
        .map(|file| ("classic", BuiltInKind::Mode, file));
    let mut all: Vec<BuiltIn> = (classic.into_iter().chain(others))
        .map(|(name, kind, file)| {
            let text = file.contents_utf8().expect("built-in scripts are UTF-8");
            BuiltIn {
                name,
                kind,
                file: Arc::new(
                    SourceFile::new(format!("{FOLDER}{name}.lua"), text)
                        .with_origin(Origin::BuiltIn),
                ),
                goals: (kind == BuiltInKind::Lesson).then(|| goals_naming(name)),
            }
        })
        .collect();
    // Or lesson10 would come before lesson2.
    let first_lesson = all.partition_point(|script| script.kind < BuiltInKind::Lesson);
    all[first_lesson..].sort_by_key(|lesson| (lesson.name.len(), lesson.name));
    all
});

fn goals_naming(lesson: &str) -> Arc<SourceFile> {
    let text = format!(
        "-- This game has the tasks of a lesson. Goals of your own can go under this line.\n\
         require \"{GOALS_MODULES}{lesson}\"\n"
    );
    Arc::new(SourceFile::new(GOALS_NAME, &text).with_origin(Origin::BuiltIn))
}

/// The goals of each lesson, by the name that `require` has for them.
static LESSON_GOALS: LazyLock<BTreeMap<String, Arc<SourceFile>>> = LazyLock::new(|| {
    let module = |lesson: &BuiltIn| {
        let path = format!("goals/{}.lua", lesson.name);
        let text = SCRIPTS
            .get_file(format!("lessons/{path}"))?
            .contents_utf8()?;
        let file = SourceFile::new(format!("{FOLDER}{path}"), text).with_origin(Origin::BuiltIn);
        Some((format!("{GOALS_MODULES}{}", lesson.name), Arc::new(file)))
    };
    of_kind(BuiltInKind::Lesson).filter_map(module).collect()
});

/// Returns what `require` finds among the built-ins.
pub fn module(name: &str) -> Option<Arc<SourceFile>> {
    match named(name) {
        Some(script) => Some(script.file.clone()),
        None => LESSON_GOALS.get(name).cloned(),
    }
}

/// Returns every built-in: classic first, then each kind by name.
pub fn all() -> &'static [BuiltIn] {
    &ALL
}

pub fn of_kind(kind: BuiltInKind) -> impl Iterator<Item = &'static BuiltIn> {
    all().iter().filter(move |script| script.kind == kind)
}

pub fn named(name: &str) -> Option<&'static BuiltIn> {
    all().iter().find(|script| script.name == name)
}

/// The mod that undoes this one, so that the menu never has both on.
pub fn opposite_of(name: &str) -> Option<&'static str> {
    match name {
        "slow" => Some("fast"),
        "fast" => Some("slow"),
        "small" => Some("large"),
        "large" => Some("small"),
        _ => None,
    }
}

pub fn classic() -> &'static BuiltIn {
    &all()[0]
}
