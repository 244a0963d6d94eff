//! Two futures from one moment, under the same keys: the one that happened, and the one that the
//! rules as they are now would give.

use std::sync::Arc;

use super::{Game, Journal, View};
use crate::game::Segment;
use crate::problem::Problem;
use crate::source::Version;

/// Longer trails would cover the board.
const HORIZON: u64 = 40;
/// The ghost goes on this far past the last key, to show that it has come through.
const COASTING: u64 = 6;

#[derive(Debug)]
pub struct WhatIf {
    /// The moment itself, under the new rules.
    pub now: Arc<View>,
    pub old: Future,
    pub new: Future,
}

#[derive(Debug)]
pub struct Future {
    /// Where the first player's head goes, starting where it is.
    pub trail: Vec<Segment>,
    pub last: Arc<View>,
}

impl Future {
    fn through(first: Arc<View>, rest: impl Iterator<Item = Arc<View>>) -> Self {
        let mut future = Self {
            trail: vec![first.snakes[0].body[0]],
            last: first,
        };
        for view in rest {
            future.trail.push(view.snakes[0].body[0]);
            future.last = view;
        }
        future.trail.dedup();
        future
    }
}

impl WhatIf {
    pub(super) fn work_out(
        journal: &Journal,
        step: u64,
        version: &Arc<Version>,
        mut old_view: impl FnMut(u64) -> Option<Arc<View>>,
    ) -> Result<Self, Problem> {
        let mut game = Game::rebuild(journal, step, |_| ())?;
        let then = game.view();
        game.save(version)?;
        let now = game.view();
        let end = (journal.steps() + COASTING).min(step + HORIZON);
        let old = Future::through(
            then,
            (step + 1..=end.min(journal.steps())).map_while(&mut old_view),
        );

        let mut views = Vec::new();
        for index in step..end {
            if game.world().is_over() {
                break;
            }
            let keys = journal.turns.get(index as usize);
            game.step(keys.copied().unwrap_or_default())?;
            // A crash for want of keys that nobody had the chance to press is not the rules' doing.
            if keys.is_none() && !game.world().snakes[0].is_alive() {
                break;
            }
            views.push(game.view());
        }
        Ok(Self {
            new: Future::through(now.clone(), views.into_iter()),
            now,
            old,
        })
    }
}
