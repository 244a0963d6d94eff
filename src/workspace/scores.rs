//! Past scores: one file for each rules file, only ever appended to. `docs/formats.md` describes it.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use chrono::{DateTime, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Date, RecordKey, Store, WriteError};
use crate::engine::{Day, View};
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
    /// The same without their looks. Older scores lack this, and the two fields after it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    play: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    mods: Vec<String>,
    /// The date of a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day: Option<Day>,
    pub time: Date,
}

impl Score {
    /// Makes the score of the game that ended in this view.
    pub fn of(view: &View, rules: &Version, is_practice: bool, today: Date) -> Self {
        let key = RecordKey::of(rules, view);
        Self {
            version: FORMAT_VERSION,
            score: view.score(),
            length: view.snakes[0].body.len(),
            steps: view.step,
            won: view.has_won(),
            practice: is_practice,
            rules: key.code,
            play: Some(key.play),
            mods: key.mods,
            day: key.day,
            time: today,
        }
    }

    fn is_under(&self, key: &RecordKey) -> bool {
        let has_same_play = match &self.play {
            Some(play) => *play == key.play,
            None => self.rules == key.code || self.rules == key.earlier_code,
        };
        has_same_play && key.day.is_none_or(|day| day == self.day())
    }

    fn day(&self) -> Day {
        self.day.unwrap_or_else(|| {
            let time = DateTime::from_timestamp(self.time.0.cast_signed(), 0);
            Day::of(time.unwrap_or_default())
        })
    }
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

    fn counting(&self) -> impl Iterator<Item = &Score> {
        let scores = self.written.iter().chain(&self.unwritten);
        scores.filter(|score| !score.practice)
    }

    /// Returns the games that compete for this record, oldest first.
    pub fn under(&self, key: &RecordKey) -> impl Iterator<Item = &Score> {
        self.counting().filter(|score| score.is_under(key))
    }

    pub fn best(&self, key: &RecordKey) -> Option<i64> {
        self.under(key).map(|score| score.score).max()
    }

    /// The best score with the same mods, but under other rules or on another day.
    pub fn best_elsewhere(&self, key: &RecordKey) -> Option<i64> {
        // An older score does not name its mods, but a newer one with the same code does.
        let with_mods = self.counting().filter(|score| !score.mods.is_empty());
        let code_with_mods: HashSet<&str> = with_mods.map(|score| &*score.rules).collect();
        let has_same_mods = |score: &Score| {
            score.mods == key.mods
                && (score.play.is_some() || !code_with_mods.contains(&*score.rules))
        };
        let others = self
            .counting()
            .filter(|score| has_same_mods(score) && !score.is_under(key));
        others.map(|score| score.score).max()
    }

    /// If the record is an older score, writes it again with what ties it to the play. It then
    /// outlasts a change of looks.
    pub fn renew_record(&mut self, store: &dyn Store, key: &RecordKey) {
        let record = self
            .under(key)
            .max_by_key(|score| (score.score, score.play.is_some()));
        if let Some(record) = record.filter(|score| score.play.is_none()) {
            let renewed = Score {
                play: Some(key.play.clone()),
                mods: key.mods.clone(),
                ..record.clone()
            };
            // Nothing is lost if this fails, and the next start tries again.
            _ = self.add(store, renewed);
        }
    }

    /// How many days in a row have had a game, up to this day or the one before.
    pub fn run_of_days(&self, today: Day) -> usize {
        let days: BTreeSet<Day> = self.counting().map(Score::day).collect();
        let back_in_time = std::iter::successors(today.date(), NaiveDate::pred_opt).map(Day::of);
        back_in_time
            .skip(usize::from(!days.contains(&today)))
            .take_while(|day| days.contains(day))
            .count()
    }
}
