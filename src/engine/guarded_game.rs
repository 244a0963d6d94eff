//! A game in which a failed step is undone at once, however long the game is.
//!
//! A spare game repeats each step once it is known to be good. When a step fails, the spare takes
//! the game's place. That leaves no spare, but the save that mends the mistake brings one for
//! nothing: the script that it replaces. Only trying again with no save means building another.

use std::sync::Arc;

use super::rebuild::{Goal, Rebuild};
use super::work::WorkSlice;
use super::{Game, Input, StepError};
use crate::rules::Refusal;
use crate::source::Version;

pub struct GuardedGame {
    game: Game,
    /// `None` if it could not follow, and then a failed step is undone the slow way.
    spare: Option<Rebuild>,
}

impl GuardedGame {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            spare: Some(Rebuild::default()),
        }
    }

    pub fn get(&self) -> &Game {
        &self.game
    }

    pub fn save(&mut self, version: &Arc<Version>) -> Result<Vec<String>, Box<Refusal>> {
        self.game.save(version)
    }

    /// The steps that the spare must take before the game can take one.
    pub fn spare_lag(&self) -> u64 {
        match &self.spare {
            Some(spare) if !self.game.has_fresh_save() => self.game.steps() - spare.steps(),
            _ => 0,
        }
    }

    pub fn advance_spare(&mut self, slice: &WorkSlice) {
        if self.spare_lag() == 0 {
            return;
        }
        let Some(spare) = &mut self.spare else {
            return;
        };
        let step = self.game.steps();
        let is_lost =
            match spare.advance(self.game.journal(), Goal::BeforeSave(step), slice, |_| ()) {
                Ok(None) => false,
                Ok(Some(game)) => game.steps() < step,
                Err(_) => true,
            };
        if is_lost {
            self.spare = None;
        }
    }

    /// Brings the spare up first, so see to a long lag beforehand.
    pub fn step(&mut self, input: Input) -> Result<(), StepError> {
        if let Some(game) = self.game.take_game_before_save() {
            self.spare = Some(Rebuild::continuing(game));
        }
        self.advance_spare(&WorkSlice::unlimited());
        self.game.step_or_undo(input, |journal| {
            let spare = self.spare.replace(Rebuild::default());
            spare.unwrap_or_default().finish(journal)
        })
    }
}
