//! What a script holds when it holds a primitive.

use crate::api::play::PLAY;
use crate::api::primitives::{self, Class};
use crate::game::{Anchor, Creature, Food, Hit, Id};

/// The Rust value inside the userdata that a script holds for a primitive, such as a snake.
#[derive(Clone)]
pub enum Handle {
    Game,
    Grid,
    Snake(Id),
    /// The food as it was last seen, which is what a script reads once it has left the board.
    Food(Food),
    /// The creature as it was last seen.
    Creature(Creature),
    /// A hit, with the id of the other snake in it.
    Hit(Hit, Option<Id>),
    Pen(Pen),
    /// Only a goal's `check` has one.
    Play,
}

/// Where a script's pen draws: behind the snakes or in front, and fixed to what.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pen {
    pub behind: bool,
    pub anchor: Anchor,
}

impl Handle {
    pub fn of(value: &mlua::Value) -> Option<Self> {
        Some(value.as_userdata()?.borrow::<Self>().ok()?.clone())
    }

    pub fn class(&self) -> &'static Class {
        match self {
            Self::Game => &primitives::GAME,
            Self::Grid => &primitives::GRID,
            Self::Snake(_) => &primitives::SNAKE,
            Self::Food(_) => &primitives::FOOD,
            Self::Creature(_) => &primitives::CREATURE,
            Self::Hit(..) => &primitives::HIT,
            Self::Pen(_) => &primitives::PEN,
            Self::Play => &PLAY,
        }
    }

    pub fn id(&self) -> Option<Id> {
        match self {
            Self::Snake(id) | Self::Food(Food { id, .. }) => Some(*id),
            Self::Creature(creature) => Some(creature.id),
            _ => None,
        }
    }

    /// What `tostring` gives.
    pub fn label(&self) -> String {
        match self {
            Self::Snake(id) => format!("snake {id}"),
            Self::Food(food) => format!("{} {}", food.kind.name, food.id),
            Self::Creature(creature) => format!("{} {}", creature.kind.name, creature.id),
            other => other.class().variable.into(),
        }
    }
}
