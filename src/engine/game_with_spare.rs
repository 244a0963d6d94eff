//! Undoes a failed step of live play at once, however long the game is.
//!
//! A spare game repeats each step once it is known to be good. When a step fails, the spare takes
//! the game's place. The save that mends the mistake then gives a new spare at no cost: the script
//! that it replaces. A spare has to be built from the start only if the step is tried again with no
//! save.

use std::sync::Arc;

use super::rebuild::{Rebuild, RebuildTarget};
use super::work::WorkSlice;
use super::{Game, Input, StepError};
use crate::language::Message;
use crate::rules::LoadError;
use crate::source::Version;

/// A live game with a spare copy one step behind it, which takes its place when a step fails.
pub struct GameWithSpare {
    game: Game,
    /// `None` if the spare could not follow the game. A failed step is then undone the slow way.
    spare: Option<Rebuild>,
}

impl GameWithSpare {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            spare: Some(Rebuild::default()),
        }
    }

    pub fn get(&self) -> &Game {
        &self.game
    }

    pub fn save(&mut self, version: &Arc<Version>) -> Result<Vec<Message>, Box<LoadError>> {
        self.game.save(version)
    }

    /// How many steps the spare must take before the game can take one.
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
        let is_lost = match spare.advance(
            self.game.journal(),
            RebuildTarget::BeforeSave(step),
            slice,
            |_| (),
        ) {
            Ok(None) => false,
            Ok(Some(game)) => game.steps() < step,
            Err(_) => true,
        };
        if is_lost {
            self.spare = None;
        }
    }

    /// The spare catches up first. If it lags far behind, call [`Self::advance_spare`] beforehand.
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
