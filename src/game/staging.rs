//! How a goal's game bends a step, so that what it tests does not depend on luck.

/// How a goal holds things still or keeps them apart in a step. Real play is never staged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GoalStaging {
    #[default]
    None,
    /// Creatures do not meet the first player's snake.
    Sheltered,
    /// The first player's snake is sheltered, and does not move.
    Waiting,
    /// No creature moves.
    CreaturesStill,
}

impl GoalStaging {
    /// Whether creatures leave the snake at this position in the world alone.
    pub(super) fn shelters(self, snake: usize) -> bool {
        snake == 0 && matches!(self, Self::Sheltered | Self::Waiting)
    }

    /// Whether the snake at this position in the world stays where it is.
    pub(super) fn holds(self, snake: usize) -> bool {
        snake == 0 && self == Self::Waiting
    }
}
