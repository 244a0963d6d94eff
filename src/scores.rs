//! Past scores: one file for each rules file, only ever appended to. `docs/formats.md` describes it.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use crate::engine::session::GameResult;
use crate::source::Version;

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub version: u32,
    pub score: i64,
    pub length: usize,
    pub steps: u64,
    pub won: bool,
    /// Sets no record.
    pub practice: bool,
    /// The fingerprint of the rules, in hexadecimal.
    pub rules: String,
    /// Seconds since 1970.
    pub time: u64,
}

impl Score {
    pub fn of(result: &GameResult) -> Self {
        let view = &result.view;
        Self {
            version: VERSION,
            score: view.score(),
            length: view.snakes[0].body.len(),
            steps: view.step,
            won: view.has_won(),
            practice: result.is_practice,
            rules: fingerprint(&result.version),
            time: SystemTime::now()
                .duration_since(UNIX_EPOCH)
                .map_or(0, |since| since.as_secs()),
        }
    }
}

fn fingerprint(version: &Version) -> String {
    format!("{:016x}", version.fingerprint())
}

pub struct ScoreBook {
    path: PathBuf,
    /// Oldest first.
    scores: Vec<Score>,
    /// Those that could not be written, kept for as long as the program runs.
    unwritten: Vec<Score>,
}

impl ScoreBook {
    /// Never fails: a file that cannot be read has no scores, and a damaged line is skipped.
    pub fn open(data_folder: &Path, version: &Version) -> Self {
        let path = data_folder
            .join("scores")
            .join(version.main.storage_name() + ".jsonl");
        let mut book = Self {
            path,
            scores: Vec::new(),
            unwritten: Vec::new(),
        };
        book.reread();
        book
    }

    fn reread(&mut self) {
        let bytes = fs::read(&self.path).unwrap_or_default();
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let scores = text
            .lines()
            .filter_map(|line| serde_json::from_str::<Score>(line).ok());
        self.scores = scores
            .filter(|score| score.version == VERSION)
            .chain(self.unwritten.clone())
            .collect();
    }

    /// Also takes in what another window has added.
    pub fn add(&mut self, score: Score) -> io::Result<()> {
        let written = self.append(&score);
        if written.is_err() {
            self.unwritten.push(score);
        }
        self.reread();
        written
    }

    fn append(&self, score: &Score) -> io::Result<()> {
        fs::create_dir_all(self.path.parent().unwrap_or(&self.path))?;
        let mut file = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(&self.path)?;
        // A line that a kill cut short must not swallow this one.
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let start = if last == [b'\n'] { "" } else { "\n" };
        // One write, so that two windows never mix their lines.
        file.write_all(format!("{start}{}\n", serde_json::to_string(score)?).as_bytes())
    }

    /// The games that count under exactly these rules, oldest first.
    pub fn under(&self, version: &Version) -> impl DoubleEndedIterator<Item = &Score> {
        let rules = fingerprint(version);
        self.scores
            .iter()
            .filter(move |score| !score.practice && score.rules == rules)
    }

    pub fn best(&self, version: &Version) -> Option<i64> {
        self.under(version).map(|score| score.score).max()
    }
}
