//! Decides what replaces a session that has been lost to a bug in Moonsnake itself.

use serde::{Deserialize, Serialize};

use super::Journal;
use super::protocol::{Frame, Opening, PlayOptions};
use crate::source::{Location, Version, builtin};

/// What a new session plays after the old one has crashed: the same game, or the classic rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Recovery {
    SameGame,
    Classic,
}

impl Recovery {
    /// `losses` is the number of crashes since the user last did anything. A second one means that
    /// the game itself is the cause.
    pub fn plan(losses: u32, last_known: Option<(Journal, &Frame)>) -> (Self, Opening) {
        match (losses, last_known) {
            (1, Some((journal, frame))) if frame.is_replay => {
                (Self::SameGame, Opening::Watch(journal))
            }
            (1, Some((journal, frame))) => {
                let opening = Opening::Resume {
                    journal,
                    options: PlayOptions::default(),
                    is_practice: frame.is_practice,
                };
                (Self::SameGame, opening)
            }
            (..=2, _) => (Self::Classic, Opening::classic()),
            _ => panic!("the engine cannot even play the classic rules"),
        }
    }
}

impl Opening {
    pub fn classic() -> Self {
        Self::Play {
            version: Version::at(&Location::BuiltIn(builtin::classic())),
            options: PlayOptions::default(),
        }
    }
}
