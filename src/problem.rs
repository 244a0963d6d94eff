//! What a problem or a warning says, and about which line. It is told the same way everywhere.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::source::SourceFile;
use crate::text::one_line;

const LONGEST_SENTENCE: usize = 500;
const LONGEST_CODE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    pub file: String,
    pub line: usize,
    /// What is wrong and what to do, with code between backticks.
    pub sentence: String,
    /// The line itself; empty where the file has none to show.
    pub code: String,
}

/// Something for the terminal, or for a browser's console.
pub enum Line {
    Note(String),
    Problem(Problem),
}

impl Problem {
    pub fn new(file: &SourceFile, line: usize, sentence: impl AsRef<str>) -> Self {
        let line = line.clamp(1, file.text.lines().count().max(1));
        let code = file.text.lines().nth(line - 1).unwrap_or_default();
        Self {
            file: one_line(&file.name, LONGEST_CODE),
            line,
            sentence: one_line(sentence.as_ref(), LONGEST_SENTENCE),
            code: one_line(code.trim_end(), LONGEST_CODE),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}: {}", self.file, self.line, self.sentence)?;
        if !self.code.is_empty() {
            write!(out, "\n  {} | {}", self.line, self.code)?;
        }
        Ok(())
    }
}

impl std::error::Error for Problem {}
