//! The game's own searches count against a script's budget, so no rule can make a step endless.

use std::cell::Cell;

/// What the game is working on for the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameWork {
    PlacingFood,
    PlacingSnakes,
    SteeringBots,
    JudgingCrashes,
    MovingCreatures,
}

/// Work that has been done and not yet paid for. One unit is about one Lua instruction.
#[derive(Clone, Debug, Default)]
pub struct WorkCounter(Cell<usize>);

impl WorkCounter {
    pub fn add(&self, work: usize) {
        self.0.update(|owed| owed.saturating_add(work));
    }

    pub fn take(&self) -> usize {
        self.0.take()
    }
}
