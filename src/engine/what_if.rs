//! Works out what a save would have changed. From one earlier step and with the same keys, it
//! compares what happened with what the current rules would give.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::runner::{RunLimits, Runner};
use super::work::WorkSlice;
use super::{Game, Journal, View, wire};
use crate::game::Segment;
use crate::problem::Problem;

/// A what-if looks this many steps ahead. Longer trails would cover the board.
const STEPS_AHEAD: u64 = 40;
/// The game under the new rules goes on this many steps past the last key, to show that it
/// survives.
const STEPS_PAST_LAST_KEY: u64 = 6;

/// Two ways that a game goes on from an earlier step: under the old rules, and under the new.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhatIf {
    /// The view of that earlier step, under the new rules.
    #[serde(with = "wire::shared")]
    pub now: Arc<View>,
    pub old: WhatIfPath,
    pub new: WhatIfPath,
}

/// One of the two ways in a what-if: the path of the snake's head, and the view at its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WhatIfPath {
    /// Where the first player's head goes, starting where it is.
    pub trail: Vec<Segment>,
    #[serde(with = "wire::shared")]
    pub last: Arc<View>,
}

impl WhatIfPath {
    fn starting_at(view: Arc<View>) -> Self {
        Self {
            trail: vec![view.snakes[0].body[0]],
            last: view,
        }
    }

    fn add(&mut self, view: Arc<View>) {
        let head = view.snakes[0].body[0];
        if self.trail.last() != Some(&head) {
            self.trail.push(head);
        }
        self.last = view;
    }
}

/// A what-if that is still being worked out, a slice of work at a time.
pub struct WhatIfDraft {
    what_if: WhatIf,
    /// The game under the new rules.
    ghost: Runner<Game>,
}

impl WhatIfDraft {
    /// `then` is the moment as it was, and `ghost` is the game at that moment under the new rules.
    pub fn new(then: Arc<View>, ghost: Game, journal: &Journal) -> Self {
        let now = ghost.view();
        let last_step = (journal.steps() + STEPS_PAST_LAST_KEY).min(now.step + STEPS_AHEAD);
        Self {
            what_if: WhatIf {
                old: WhatIfPath::starting_at(then),
                new: WhatIfPath::starting_at(now.clone()),
                now,
            },
            ghost: Runner::continuing(ghost, RunLimits::until_step(last_step)),
        }
    }

    /// The step whose view the old future needs next.
    pub fn wanted_step(&self, journal: &Journal) -> Option<u64> {
        let step = self.what_if.old.last.step + 1;
        (step <= self.ghost.limits.steps.min(journal.steps())).then_some(step)
    }

    pub fn add_old_view(&mut self, view: Arc<View>) {
        self.what_if.old.add(view);
    }

    /// Plays the new future on, and returns the what-if once that is whole.
    pub fn advance(
        &mut self,
        journal: &Journal,
        slice: &WorkSlice,
    ) -> Result<Option<&WhatIf>, Problem> {
        while self.ghost.goes_on() {
            if slice.is_used_up() {
                return Ok(None);
            }
            let input = journal.input_after(self.ghost.game().steps());
            self.ghost.step_with(input.cloned().unwrap_or_default())?;
            self.ghost.charge_to(slice);
            // A crash for want of keys that nobody had the chance to press is not the rules' doing.
            if input.is_none() && !self.ghost.world().snakes[0].is_alive() {
                break;
            }
            self.what_if.new.add(self.ghost.game().view());
        }
        Ok(Some(&self.what_if))
    }

    /// The steps that the new future has taken, and those that it may take in all.
    pub fn steps_done_and_planned(&self) -> (u64, u64) {
        let first_step = self.what_if.now.step;
        (
            self.what_if.new.last.step - first_step,
            self.ghost.limits.steps - first_step,
        )
    }
}
