//! Past scores: one file for each rules file, only ever appended to. `docs/formats.md` describes it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Date, Store, WriteError};
use crate::engine::View;
use crate::source::Version;

const FORMAT_VERSION: u32 = 1;

/// The result of one finished game, as a line of a scores file has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    version: u32,
    pub score: i64,
    pub length: usize,
    pub steps: u64,
    pub won: bool,
    /// Whether the game was practice, which sets no record.
    pub practice: bool,
    /// The fingerprint of the rules, in hexadecimal.
    rules: String,
    pub time: Date,
}

impl Score {
    /// Makes the score of the game that ended in this view.
    pub fn of(view: &View, rules: &Version, is_practice: bool, today: Date) -> Self {
        Self {
            version: FORMAT_VERSION,
            score: view.score(),
            length: view.snakes[0].body.len(),
            steps: view.step,
            won: view.has_won(),
            practice: is_practice,
            rules: fingerprint(rules),
            time: today,
        }
    }
}

fn fingerprint(rules: &Version) -> String {
    format!("{:016x}", rules.fingerprint())
}

/// The past scores of one rules file.
pub struct ScoreBook {
    path: PathBuf,
    /// The scores in the file, oldest first.
    written: Vec<Score>,
    /// The scores that could not be written, kept for as long as the program runs.
    unwritten: Vec<Score>,
}

impl ScoreBook {
    /// Reads the scores. This never fails: a file that cannot be read has none, and a damaged line
    /// is skipped.
    pub fn open(store: &dyn Store, rules: &Version) -> Self {
        let name = format!("{}.jsonl", rules.main.storage_name());
        let mut book = Self {
            path: store.data_folder().join("scores").join(name),
            written: Vec::new(),
            unwritten: Vec::new(),
        };
        book.reread(store);
        book
    }

    fn reread(&mut self, store: &dyn Store) {
        let bytes = store.read(&self.path, usize::MAX).unwrap_or_default();
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        self.written = text
            .lines()
            .filter_map(|line| serde_json::from_str::<Score>(line).ok())
            .filter(|score| score.version == FORMAT_VERSION)
            .collect();
    }

    /// Appends a score, and takes in what another window has added.
    pub fn add(&mut self, store: &dyn Store, score: Score) -> Result<(), WriteError> {
        let line = serde_json::to_string(&score).expect("a score is plain data");
        let appended = store.append_line(&self.path, &line);
        if appended.is_err() {
            self.unwritten.push(score);
        }
        self.reread(store);
        appended.map_err(|error| WriteError::new(&self.path, error))
    }

    /// Returns the games that count under exactly these rules, oldest first.
    pub fn under(&self, rules: &Version) -> impl DoubleEndedIterator<Item = &Score> {
        let fingerprint = fingerprint(rules);
        let scores = self.written.iter().chain(&self.unwritten);
        scores.filter(move |score| !score.practice && score.rules == fingerprint)
    }

    pub fn best(&self, rules: &Version) -> Option<i64> {
        self.under(rules).map(|score| score.score).max()
    }
}
