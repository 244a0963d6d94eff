//! Plays each of a class's bots on the same seeds, as `sim` does.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Answer;
use crate::engine::sim::{Failure, Trial};
use crate::engine::work::Slice;
use crate::problem::Problem;
use crate::source::Version;

/// On the seeds from 1.
pub const LEAGUE_GAMES: u64 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Standing {
    Played {
        mean_score: f64,
        /// Says what was ignored in the bot's file.
        note: Option<String>,
    },
    Failed(Problem),
    TooSlow,
}

pub struct League {
    /// Each is the rules with one bot added.
    waiting: VecDeque<Arc<Version>>,
    season: Season,
    answered: usize,
}

impl League {
    pub fn new(entries: Vec<Arc<Version>>) -> Self {
        Self {
            waiting: entries.into(),
            season: Season::default(),
            answered: 0,
        }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn advance(&mut self, slice: &mut Slice) -> Option<Answer> {
        let standing = match self.season.advance(self.waiting.front()?, slice) {
            Ok(standing) => standing?,
            Err(failure) => Standing::Failed(failure.problem),
        };
        self.waiting.pop_front();
        self.season = Season::default();
        let index = self.answered;
        self.answered += 1;
        Some(Answer::League { index, standing })
    }
}

/// One bot's games.
#[derive(Default)]
struct Season {
    trial: Option<Trial>,
    games_played: u64,
    total_score: f64,
    note: Option<String>,
}

impl Season {
    fn advance(
        &mut self,
        entry: &Arc<Version>,
        slice: &mut Slice,
    ) -> Result<Option<Standing>, Failure> {
        while self.games_played < LEAGUE_GAMES {
            if self
                .trial
                .as_ref()
                .is_some_and(Trial::is_too_slow_for_a_league)
            {
                return Ok(Some(Standing::TooSlow));
            }
            if slice.is_used_up() {
                return Ok(None);
            }
            slice.spend(self.play_a_little(entry)?);
        }
        Ok(Some(Standing::Played {
            mean_score: self.total_score / LEAGUE_GAMES as f64,
            note: self.note.take(),
        }))
    }

    /// Starts a game, takes a step or adds up a score. Returns the work that it took.
    fn play_a_little(&mut self, entry: &Arc<Version>) -> Result<u64, Failure> {
        let Some(trial) = &mut self.trial else {
            let seed = self.games_played + 1;
            let trial = Trial::start(entry, seed, None)?;
            let entered = trial.script().check_league_entry();
            entered.map_err(|problem| Failure { seed, problem })?;
            self.note = trial.script().note_on_bot();
            return Ok(self.trial.insert(trial).work_done());
        };
        if trial.goes_on() {
            let work_before = trial.work_done();
            trial.step()?;
            return Ok(trial.work_done() - work_before);
        }
        self.total_score += trial.world().score() as f64;
        self.games_played += 1;
        self.trial = None;
        Ok(0)
    }
}
