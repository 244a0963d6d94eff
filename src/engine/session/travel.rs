//! Does what a live game can do from an earlier step: shows a what-if, or plays on from there.

use std::sync::Arc;
use std::time::Duration;

use super::state::SessionState;
use crate::clock::Moment;
use crate::engine::protocol::{LongWork, Progress};
use crate::engine::rebuild::{Rebuild, RebuildTarget};
use crate::engine::what_if::WhatIfDraft;
use crate::engine::work::WorkSlice;
use crate::engine::{Game, Journal, WhatIf};
use crate::problem::Problem;

/// A what-if needs the game rebuilt, so it waits until the timeline has been still for this long.
pub const WHAT_IF_DELAY: Duration = Duration::from_millis(120);

/// The work that a rewound game has under way: making a what-if, or getting ready to play on.
#[derive(Default)]
pub struct TimeTravel {
    /// The game at the cursor, or on its way there. It is kept, so that each further save is quick.
    base: Rebuild,
    plan: Option<Plan>,
    what_if: Option<Arc<WhatIf>>,
}

enum Plan {
    WhatIfAt(Moment),
    RebuildForWhatIf,
    DraftWhatIf(Box<WhatIfDraft>),
    PlayOn,
}

impl TimeTravel {
    pub fn what_if(&self) -> Option<&Arc<WhatIf>> {
        self.what_if.as_ref()
    }

    /// Drops the plan and the what-if, as when the cursor has left their step.
    pub fn cancel(&mut self) {
        self.plan = None;
        self.what_if = None;
    }

    /// There is a what-if when an earlier step is on screen, and the rules have changed since.
    pub fn plan_what_if(&mut self, journal: &Journal, state: &SessionState, due: Moment) {
        if self.is_playing_on() {
            return;
        }
        let has_new_rules =
            state.versions.good().fingerprint() != journal.last_played().fingerprint();
        if state.timeline.cursor().is_none() {
            *self = Self::default();
        } else if has_new_rules {
            self.plan = Some(Plan::WhatIfAt(due));
        } else {
            self.cancel();
        }
    }

    pub fn plan_to_play_on(&mut self) {
        self.plan = Some(Plan::PlayOn);
    }

    pub fn is_playing_on(&self) -> bool {
        matches!(self.plan, Some(Plan::PlayOn))
    }

    pub fn due(&self) -> Option<Moment> {
        match self.plan.as_ref()? {
            Plan::WhatIfAt(due) => Some(*due),
            Plan::RebuildForWhatIf | Plan::DraftWhatIf(_) | Plan::PlayOn => Some(Moment::START),
        }
    }

    /// Does a slice of the plan. Returns the game to play on with, once there is one.
    pub fn advance(&mut self, journal: &Journal, state: &mut SessionState) -> Option<Game> {
        let slice = WorkSlice::for_one_tick();
        let advanced = match self.plan.take()? {
            Plan::PlayOn => self.play_on(journal, state, &slice),
            Plan::WhatIfAt(_) | Plan::RebuildForWhatIf => {
                self.start_what_if(journal, state, &slice).map(|()| None)
            }
            Plan::DraftWhatIf(draft) => self
                .draft_what_if(draft, journal, state, &slice)
                .map(|()| None),
        };
        advanced.unwrap_or_else(|problem| {
            self.cancel();
            state.reports.set_problem(problem);
            None
        })
    }

    fn rebuild_base(
        &mut self,
        journal: &Journal,
        state: &SessionState,
        slice: &WorkSlice,
    ) -> Result<Option<&Game>, Problem> {
        let target = RebuildTarget::BeforeSave(state.timeline.position());
        self.base.advance(journal, target, slice, |_| ())
    }

    /// Returns the game at the cursor under the newest good files, once it has been rebuilt.
    fn play_on(
        &mut self,
        journal: &Journal,
        state: &SessionState,
        slice: &WorkSlice,
    ) -> Result<Option<Game>, Problem> {
        if self.rebuild_base(journal, state, slice)?.is_none() {
            self.plan = Some(Plan::PlayOn);
            return Ok(None);
        }
        let good = &state.versions.good().version;
        let mut game = self.base.take_game();
        if let Some(game) = &mut game
            && game.script().version() != *good
        {
            game.save(good)?;
        }
        Ok(game)
    }

    fn start_what_if(
        &mut self,
        journal: &Journal,
        state: &mut SessionState,
        slice: &WorkSlice,
    ) -> Result<(), Problem> {
        let Some(base) = self.rebuild_base(journal, state, slice)? else {
            self.plan = Some(Plan::RebuildForWhatIf);
            return Ok(());
        };
        let ghost = base.fork(&state.versions.good().version)?;
        let draft = WhatIfDraft::new(state.timeline.shown().clone(), ghost, journal);
        self.draft_what_if(Box::new(draft), journal, state, slice)
    }

    fn draft_what_if(
        &mut self,
        mut draft: Box<WhatIfDraft>,
        journal: &Journal,
        state: &mut SessionState,
        slice: &WorkSlice,
    ) -> Result<(), Problem> {
        while let Some(step) = draft.wanted_step(journal) {
            let Some(view) = state.timeline.fetch(step, journal, slice)? else {
                self.plan = Some(Plan::DraftWhatIf(draft));
                return Ok(());
            };
            draft.add_old_view(view);
        }
        match draft.advance(journal, slice)? {
            Some(what_if) => self.what_if = Some(Arc::new(what_if.clone())),
            None => self.plan = Some(Plan::DraftWhatIf(draft)),
        }
        Ok(())
    }

    pub fn progress(&self, state: &SessionState) -> Option<Progress> {
        let cursor = state.timeline.position();
        // A rebuild that is past the cursor has to start again.
        let rebuilt = match self.base.steps() {
            steps if steps > cursor => 0,
            steps => steps,
        };
        let (work, done, total) = match self.plan.as_ref()? {
            Plan::WhatIfAt(_) => return None,
            Plan::RebuildForWhatIf => (LongWork::WhatIf, rebuilt, cursor),
            Plan::DraftWhatIf(draft) => {
                let (done, planned) = draft.steps_done_and_planned();
                (LongWork::WhatIf, cursor + done, cursor + planned)
            }
            Plan::PlayOn => (LongWork::PlayingOn, rebuilt, cursor),
        };
        Some(Progress { work, done, total })
    }
}
