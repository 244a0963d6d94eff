//! How a goal's game bends a step, so that what it tests does not depend on luck.

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Id, Text};

/// What a goal does to one step of its game. It is part of the step's input, so that the game can
/// be played again like any other.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StagedStep {
    /// These are made in order, just before the step.
    pub arrangements: Vec<Arrangement>,
    pub staging: GoalStaging,
}

/// A change that a goal makes to its game between two steps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Arrangement {
    SetScore(i64),
    AddFood {
        name: Text,
        cell: Cell,
    },
    MoveFood {
        food: Id,
        cell: Cell,
    },
    /// Takes any food off these cells, except for one.
    ClearFood {
        cells: Vec<Cell>,
        spared: Option<Id>,
    },
    /// Puts a creature or a tile with this name on a cell.
    PutInTheWay {
        name: Text,
        cell: Cell,
        facing: Direction,
    },
}

/// How a goal holds things still or keeps them apart in a step. Real play is never staged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
