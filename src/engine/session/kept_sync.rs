//! Decides which of a live game's changes to `game.kept` the window should store.

use std::sync::Arc;

use super::state::SessionState;
use crate::engine::Game;
use crate::engine::protocol::{KeptChange, KeptOwner, Notice};
use crate::game::{Kept, KeptValue};

/// Whether a live game's changes to `game.kept` are being stored, and what has been stored so far.
#[derive(Clone)]
pub enum KeptSync {
    /// No step has been taken. Nothing is stored for such a game, however often it is started.
    Unplayed,
    Told {
        /// The value of `game.kept` when the window was last told.
        in_game: Arc<Kept>,
        /// What the window was told to store. That also has the entries of steps that were undone.
        stored: Arc<Kept>,
    },
    /// Nothing more is stored, because a bot has played or the game did not begin with the stored
    /// data.
    Stopped,
}

/// What becomes of a stored entry that the game no longer has.
#[derive(Clone, Copy, PartialEq)]
pub enum LostEntries {
    /// The rules have set it to `nil`.
    Remove,
    /// Play has gone back to before it was made. That must not cost a level that was solved.
    Keep,
}

impl KeptSync {
    pub fn starting_from(kept: &Arc<Kept>) -> Self {
        Self::Told {
            in_game: kept.clone(),
            stored: kept.clone(),
        }
    }

    /// Tells the window what to store, after a step, a save or a rewind.
    pub fn tell_changes(&mut self, game: &Game, state: &mut SessionState, lost: LostEntries) {
        if matches!(self, Self::Unplayed) && game.steps() > 0 {
            let first = &game.journal().kept;
            *self = match &state.saved_data {
                Some(saved_data) if saved_data.kept != *first => Self::Stopped,
                _ => Self::starting_from(first),
            };
        }
        let Self::Told { in_game, stored } = self else {
            return;
        };
        let now = game.world().kept.clone();
        if Arc::ptr_eq(in_game, &now) {
            return;
        }
        let earlier = std::mem::replace(in_game, now.clone());
        let before = stored.clone();
        apply(&earlier, &now, Arc::make_mut(stored), lost);
        if before == *stored {
            return;
        }
        if let Some(saved_data) = &mut state.saved_data {
            saved_data.kept = stored.clone();
        }
        state.reports.tell(Notice::Kept(KeptChange {
            owner: KeptOwner::of(state.versions.good()),
            before,
            after: stored.clone(),
        }));
    }
}

/// Does to `stored` what turned `earlier` into `now`, key by key.
fn apply(earlier: &Kept, now: &Kept, stored: &mut Kept, lost: LostEntries) {
    if lost == LostEntries::Remove {
        stored.retain(|key, _| now.contains_key(key) || !earlier.contains_key(key));
    }
    for (key, value) in now
        .iter()
        .filter(|&(key, value)| earlier.get(key) != Some(value))
    {
        match (earlier.get(key), value, stored.get_mut(key)) {
            (
                Some(KeptValue::Table(earlier)),
                KeptValue::Table(now),
                Some(KeptValue::Table(stored)),
            ) => apply(earlier, now, stored, lost),
            // An undo has gone back to before this table was made, and play has made it again.
            (None, KeptValue::Table(now), Some(KeptValue::Table(stored))) => {
                apply(&Kept::new(), now, stored, lost)
            }
            _ => _ = stored.insert(key.clone(), value.clone()),
        }
    }
}
