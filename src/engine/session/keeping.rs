//! Decides which of a live game's changes to `game.kept` are to last.

use std::sync::Arc;

use super::stage::Stage;
use crate::engine::Game;
use crate::engine::protocol::{KeptChange, KeptOwner, Notice};
use crate::game::Kept;

#[derive(Clone)]
pub enum Keeping {
    /// A game that nobody plays leaves no trace, however often it is started.
    Unplayed,
    /// With `game.kept` as it was last told. Playing on from an earlier step takes changes back.
    Told(Arc<Kept>),
    /// A bot has had a hand in the game, or it did not begin with what had been kept.
    Stopped,
}

impl Keeping {
    /// After a step, a save or a rewind.
    pub fn tell_changes(&mut self, game: &Game, stage: &mut Stage) {
        if matches!(self, Self::Unplayed) && game.steps() > 0 {
            let first = &game.journal().kept;
            *self = match &stage.surroundings {
                Some(surroundings) if surroundings.kept != *first => Self::Stopped,
                _ => Self::Told(first.clone()),
            };
        }
        let Self::Told(told) = self else {
            return;
        };
        let after = game.world().kept.clone();
        if Arc::ptr_eq(told, &after) {
            return;
        }
        let before = std::mem::replace(told, after.clone());
        if before == after {
            return;
        }
        if let Some(surroundings) = &mut stage.surroundings {
            surroundings.kept = after.clone();
        }
        stage.reports.tell(Notice::Kept(KeptChange {
            owner: KeptOwner::of(stage.versions.good()),
            before,
            after,
        }));
    }
}
