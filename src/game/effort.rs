//! The game's own searches count against a script's budget, so no rule can make a step endless.

use std::cell::Cell;

/// A kind of work that the game does for the rules, and charges to the script's budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameWork {
    PlacingFood,
    PlacingSnakes,
    SteeringBots,
    JudgingCrashes,
    MovingCreatures,
}

/// A count of the work that has been done and not yet charged to a script's budget. One unit is
/// about one Lua instruction.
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
