//! Answers "why?" for any moment of any game.
//!
//! A second game follows the journal with probes in its Lua, and leaves a record of each step
//! ([`RecordedGame`]). All that is shown is made from those records: the lines that ran, the step in
//! words, and the answer to a question. The game that is played is never touched.

mod asked_line;
mod current_lines;
mod history;
mod last_change;
mod line_notes;
mod recorded_game;
mod search;
mod story;
mod tests_in_words;
mod why_not;

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

pub use self::current_lines::CurrentLines;
pub use self::history::RecordHistory;
pub use self::line_notes::{lines_run, notes_on_lines};
pub use self::recorded_game::RecordedGame;
pub use self::search::Search;
pub use self::story::story_of;
use crate::game::Thing;
use crate::language::{Message, message};
use crate::rules::ValueTree;

/// A line of one of the files, as they are now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CodeLine {
    pub file: String,
    pub line: usize,
}

impl fmt::Display for CodeLine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

/// The lines that ran, by file and line, each with what it did. That may be nothing to speak of.
pub type LineNotes = BTreeMap<String, BTreeMap<usize, Message>>;

/// What the step on screen did, line by line and in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepExplanation {
    pub step: u64,
    pub lines: LineNotes,
    /// In most steps the snake only moves, so this is the last step in which anything happened.
    pub story_step: u64,
    pub story: Vec<StoryEntry>,
}

/// One thing that happened in a step, in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoryEntry {
    pub words: EntryWords,
    /// The line that did it, if one did and it is still there.
    pub line: Option<CodeLine>,
}

/// What a [`StoryEntry`] says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EntryWords {
    /// Any code in the sentence is between backticks.
    Sentence(Message),
    Printed {
        text: String,
        tables: Vec<ValueTree>,
    },
}

/// Something that the user has clicked, to ask why it is so.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// What made or last changed this?
    About(Subject),
    /// Why did this line not run?
    WhyNot(CodeLine),
}

/// A part of a game that some step has made or changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// A food or a creature.
    Thing(Thing),
    Tile {
        tile: Thing,
        /// The step in which it was laid.
        born: u64,
    },
    Score,
    Length,
    Speed,
    Variable(String),
    Ending,
}

/// Which course of events a [`Question`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Course {
    /// The game up to the step on screen.
    OnScreen,
    /// The game up to the end of a what-if, as it was played.
    OldRules,
    /// The same, as it would have gone under the new rules.
    NewRules,
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WhyAnswer {
    /// Any code is between backticks.
    pub sentences: Message,
    /// The line to light.
    pub line: Option<CodeLine>,
    /// The step that the timeline goes to.
    pub step: Option<u64>,
    /// An earlier step that the user may like to see.
    pub offered_step: Option<u64>,
}

impl WhyAnswer {
    pub fn only_words(sentences: impl Into<Message>) -> Self {
        Self {
            sentences: sentences.into(),
            ..Self::default()
        }
    }

    pub fn unknown_after(step: u64) -> Self {
        Self::only_words(message!("why-cannot-explain", step))
    }

    /// The steps after a what-if's first were never played, so the timeline cannot go to them.
    pub fn in_what_if_from(self, first_step: u64) -> Self {
        let was_played = |step: &u64| *step <= first_step;
        Self {
            sentences: message!("why-under-new-rules", answer = self.sentences),
            step: None,
            offered_step: self.offered_step.filter(was_played),
            line: self.line,
        }
    }
}
