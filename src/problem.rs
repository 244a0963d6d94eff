//! What a problem or a warning says, and about which line. It is told the same way everywhere.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::language::Message;
use crate::source::SourceFile;
use crate::text::{line_around, one_line};

const MAX_SENTENCE: usize = 500;
const MAX_CODE: usize = 200;

/// An error or a warning as the user is shown it: one sentence, with its file and line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub file: String,
    pub line: usize,
    /// What is wrong and what to do, with code between backticks.
    pub sentence: Message,
    /// The text of the line. It is empty where the file has none to show.
    pub code: String,
    pub quick_fix: Option<Box<QuickFix>>,
}

/// A change to one line that puts a [`Problem`] right, which the user can apply with a click.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuickFix {
    /// The line to change. It may not be the problem's own, as with a missing `end`.
    pub line: usize,
    /// The whole line as it is, and what takes its place.
    pub old: String,
    pub new: String,
}

impl QuickFix {
    /// Returns the bytes of the line to change, unless that line reads otherwise in this text.
    pub fn place_in(&self, text: &str) -> Option<Range<usize>> {
        let earlier_lines = text.split_inclusive('\n').take(self.line - 1);
        let place = line_around(text, earlier_lines.map(str::len).sum());
        (text[place.clone()] == self.old).then_some(place)
    }
}

/// A note or a problem, on its way to the terminal or to a browser's console.
pub enum LogLine {
    Note(String),
    Problem(Problem),
}

impl Problem {
    pub fn new(file: &SourceFile, line: usize, sentence: impl Into<Message>) -> Self {
        let line = line.clamp(1, file.text.lines().count().max(1));
        let code = file.text.lines().nth(line - 1).unwrap_or_default();
        Self {
            file: one_line(&file.name, MAX_CODE),
            line,
            sentence: sentence.into().on_one_line(MAX_SENTENCE),
            code: one_line(code.trim_end(), MAX_CODE),
            quick_fix: None,
        }
    }

    /// Returns the problem's place and its sentence, without the code.
    pub fn on_one_line(&self) -> Message {
        let place = format!("{}:{}:", self.file, self.line);
        Message::joined([place.into(), self.sentence.clone()], " ")
    }

    /// Returns the same, with the line of code under it.
    pub fn with_its_code(&self) -> Message {
        if self.code.is_empty() {
            return self.on_one_line();
        }
        let code = format!("  {} | {}", self.line, self.code);
        Message::joined([self.on_one_line(), code.into()], "\n")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.with_its_code().fmt(out)
    }
}

impl std::error::Error for Problem {}
