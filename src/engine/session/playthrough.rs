//! Plays a journal through once, a slice at a time, to fill the timeline and to see whether it is
//! still the game that was recorded.

use super::state::SessionState;
use crate::clock::Moment;
use crate::engine::protocol::{LongWork, Notice, Progress};
use crate::engine::rebuild::{Rebuild, RebuildTarget};
use crate::engine::work::WorkSlice;
use crate::engine::{Game, Journal};

/// The first pass through a recorded game, which fills the timeline and compares the checksums.
pub struct Playthrough {
    /// The whole recording, even if only some of its steps still play.
    journal: Journal,
    /// `None` once the game has gone as far as it can.
    rebuild: Option<Rebuild>,
    /// The checksums of the steps that have been played again.
    checks: Vec<u16>,
    differs_from: Option<u64>,
}

impl Playthrough {
    pub fn start(journal: Journal, now: Moment) -> (Self, SessionState) {
        let started = Game::start_of(&journal);
        let mut playthrough = Self {
            journal,
            rebuild: None,
            checks: Vec::new(),
            differs_from: None,
        };
        let mut state;
        match started {
            Ok(game) => {
                state = SessionState::new(&game, now);
                if playthrough.journal.checks.is_empty() {
                    // Rules that are new to these keys know which files they need only now.
                    playthrough.journal.versions[0].1 = game.script().version();
                }
                playthrough.rebuild = Some(Rebuild::continuing(game));
            }
            Err(refusal) => {
                let placeholder = Game::placeholder_for(&refusal.version, playthrough.journal.seed);
                state = SessionState::new(&placeholder, now);
                state.refuse(*refusal);
                playthrough.finish();
            }
        }
        state.reports.tell(Notice::Began);
        (playthrough, state)
    }

    /// Returns the game if this slice takes it to its end with no problem.
    pub fn advance(&mut self, state: &mut SessionState) -> Option<Game> {
        let rebuild = self.rebuild.as_mut()?;
        state.has_changed = true;
        let target = RebuildTarget::AfterSave(self.journal.steps());
        let note = |game: &Game| {
            state.timeline.add(game);
            let new_checks = &game.journal().checks[self.checks.len()..];
            self.checks.extend(new_checks);
        };
        match rebuild.advance(&self.journal, target, &WorkSlice::for_one_tick(), note) {
            Ok(None) => return None,
            Ok(Some(_)) => {}
            Err(problem) => state.reports.set_problem(problem),
        }
        let game = rebuild.take_game();
        self.finish();
        game
    }

    fn finish(&mut self) {
        self.rebuild = None;
        self.differs_from = self.journal.first_difference(&self.checks);
        if self.journal.checks.is_empty() {
            self.journal.checks = std::mem::take(&mut self.checks);
        }
    }

    pub fn is_done(&self) -> bool {
        self.rebuild.is_none()
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// The first step that is not as it was recorded. This is known only once the pass is done.
    pub fn differs_from(&self) -> Option<u64> {
        self.differs_from
    }

    pub fn progress(&self, work: LongWork) -> Option<Progress> {
        Some(Progress {
            work,
            done: self.rebuild.as_ref()?.steps(),
            total: self.journal.steps(),
        })
    }
}
