//! Translates the words of our own Lua. A game is the same in every language, so its Lua stays in
//! English, and what comes out of it is looked up in `languages/en/scripts`.
//!
//! Only the words of the scripts that a game was made from are looked up. A user's own words are
//! shown as they wrote them.

mod phrase;
mod script;

pub use phrase::Phrase;
pub use script::{ScriptWords, as_shown};

use serde::{Deserialize, Serialize};

use super::builtin::BuiltIn;
use super::{SourceFile, Version, lesson};
use crate::language::Message;
use crate::text::in_plain_words;

/// How many phrases deep a text is read: a phrase, one in its argument, and one in that one's.
const MAX_DEPTH: usize = 3;

/// The phrases that one game, or one file of goals, may have from our scripts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<String>", into = "Vec<String>")]
pub struct Phrasebook {
    scripts: Vec<&'static ScriptWords>,
}

impl Phrasebook {
    /// Finds the built-ins that a game loads, the built-ins and recipes whose first comment is in
    /// its files, and the lesson that its goals name. This reads every file, so keep the result.
    pub fn of(version: &Version) -> Self {
        let mut phrasebook = Self::default();
        for file in version.files() {
            phrasebook.add(ScriptWords::found_in(file));
        }
        // A mod that has just been switched on is not yet among the files.
        phrasebook.add(version.mods().filter_map(BuiltIn::words));
        if let Some(goals) = version.goals() {
            phrasebook.add(lesson::all_named_by(&goals).filter_map(BuiltIn::words));
        }
        phrasebook
    }

    /// Finds the phrases for the titles, hints and reasons of these goals.
    pub fn of_goals(goals: &SourceFile) -> Self {
        let mut phrasebook = Self::default();
        phrasebook.add(lesson::all_named_by(goals).filter_map(BuiltIn::words));
        phrasebook.add(ScriptWords::found_in(goals));
        phrasebook
    }

    fn add(&mut self, scripts: impl IntoIterator<Item = &'static ScriptWords>) {
        for script in scripts {
            if !self.scripts.contains(&script) {
                self.scripts.push(script);
            }
        }
    }

    /// Translates a text that Lua has given, such as a title, a banner or a label. Any other text
    /// stays as it is, and in English every text does.
    pub fn translate(&self, text: &str) -> Message {
        self.find_text(text, MAX_DEPTH)
            .unwrap_or_else(|| text.into())
    }

    /// Translates the name of a food, a creature, a tile, a key, a rival or a cause of death. Any
    /// other name is only put in plain words.
    ///
    /// Names are apart from texts, so that a game which has apples can still teach the word "apple".
    pub fn name(&self, name: &str) -> Message {
        let name = in_plain_words(name);
        self.find_name(&name).unwrap_or_else(|| name.into())
    }

    fn find_text(&self, text: &str, depth: usize) -> Option<Message> {
        let inner_depth = depth.checked_sub(1)?;
        let find_argument =
            |text: &str| (self.find_name(text)).or_else(|| self.find_text(text, inner_depth));
        let mut phrases = self.scripts.iter().flat_map(|script| &script.texts);
        phrases.find_map(|phrase| phrase.read(text, find_argument))
    }

    fn find_name(&self, name: &str) -> Option<Message> {
        let mut names = self.scripts.iter().flat_map(|script| &script.names);
        names.find_map(|phrase| phrase.read_whole(name))
    }
}

/// A phrasebook is sent as the keys of its scripts.
impl From<Phrasebook> for Vec<String> {
    fn from(phrasebook: Phrasebook) -> Self {
        let keys = phrasebook.scripts.iter().map(|script| script.key);
        keys.map(String::from).collect()
    }
}

impl From<Vec<String>> for Phrasebook {
    fn from(keys: Vec<String>) -> Self {
        let scripts = keys.iter().filter_map(|key| ScriptWords::with_key(key));
        Self {
            scripts: scripts.collect(),
        }
    }
}
