//! Starts a game as a person expects: on the seed that its rules ask for, and with what earlier
//! games have kept.

use std::sync::Arc;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{Game, fresh_seed};
use crate::game::{Edition, Kept, SeedRule};
use crate::rules::{GameStart, LoadError};
use crate::source::Version;

/// A local date written as a number, such as 20270131, which is also that day's daily seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u64);

impl Day {
    pub fn of(date: impl Datelike) -> Self {
        let year = u64::from(date.year().unsigned_abs());
        Self(year * 10_000 + u64::from(date.month() * 100 + date.day()))
    }

    /// `None` if the number is no date, as a seed that a user gave may not be.
    pub fn date(self) -> Option<NaiveDate> {
        let year = i32::try_from(self.0 / 10_000)
            .ok()
            .filter(|year| (1970..=9999).contains(year))?;
        NaiveDate::from_ymd_opt(year, (self.0 / 100 % 100) as u32, (self.0 % 100) as u32)
    }
}

/// What a new game starts with besides its rules: a seed, the date, and the data of `game.kept`.
#[derive(Clone, Debug)]
pub struct StartOptions {
    pub seed: u64,
    /// Whether the user chose `seed`, so that `rules.seed` does not count.
    pub is_seed_given: bool,
    pub today: Option<Day>,
    pub kept: Arc<Kept>,
}

impl StartOptions {
    /// Picks a random seed if none is given.
    pub fn new(given_seed: Option<u64>) -> Self {
        Self {
            seed: given_seed.unwrap_or_else(fresh_seed),
            is_seed_given: given_seed.is_some(),
            today: None,
            kept: Arc::default(),
        }
    }

    /// Starts a game. The rules must load before we know which seed they want. They then load again
    /// with it, so that `math.random` at the top of a file follows it too.
    pub fn start(&self, version: &Arc<Version>) -> Result<Game, Box<LoadError>> {
        let game = self.start_on(version, self.seed)?;
        match self.other_seed_for(&game) {
            Some(seed) => self.start_on(&game.script().version(), seed),
            None => Ok(game),
        }
    }

    fn start_on(&self, version: &Arc<Version>, seed: u64) -> Result<Game, Box<LoadError>> {
        let start = GameStart {
            seed,
            edition: Edition::Current,
            kept: self.kept.clone(),
        };
        Game::start_with(version, start)
    }

    /// The seed that this game's rules ask for, if it was started on another.
    pub fn other_seed_for(&self, game: &Game) -> Option<u64> {
        let wanted = match game.world().settings.seed? {
            SeedRule::Fixed(seed) => seed,
            SeedRule::Daily => self.today?.0,
        };
        (!self.is_seed_given && wanted != game.journal().seed).then_some(wanted)
    }
}
