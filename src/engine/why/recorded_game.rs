//! Plays a journal again with probes in its Lua, a slice of work at a time.

use std::rc::Rc;
use std::sync::Arc;

use crate::engine::rebuild::{Rebuild, RebuildTarget};
use crate::engine::runner::Playable;
use crate::engine::work::WorkSlice;
use crate::engine::{Game, Journal};
use crate::problem::Problem;
use crate::rules::ProbedFiles;
use crate::rules::record::{RecordKind, StepRecord};
use crate::source::Version;

/// A second game that follows a journal, and gives a record of its start, each step and each save.
/// It must be given the same journal each time, though that may have grown or had its last save
/// replaced.
#[derive(Default)]
pub struct RecordedGame {
    files: Rc<ProbedFiles>,
    rebuild: Rebuild,
    progress: Progress,
}

#[derive(Default)]
struct Progress {
    /// The last step with a record. `None` before the start.
    step: Option<u64>,
    /// The version that was loaded after that step, if one was.
    loaded: Option<Arc<Version>>,
    total_work: u64,
    work_of_last_step: u64,
    /// Whether the game has stopped being the one in the journal.
    has_gone_astray: bool,
}

impl RecordedGame {
    pub fn steps(&self) -> u64 {
        self.progress.step.unwrap_or(0)
    }

    pub fn work_of_last_step(&self) -> u64 {
        self.progress.work_of_last_step
    }

    /// Whether [`Self::advance`] has more to do for this step.
    pub fn is_behind(&self, journal: &Journal, step: u64) -> bool {
        let is_behind = match self.progress.step {
            Some(reached) => {
                reached < step || (reached == step && self.new_version(journal).is_some())
            }
            None => true,
        };
        is_behind && !self.progress.has_gone_astray
    }

    /// Whether this step will never have a record, since the game did not play out the same.
    pub fn cannot_reach(&self, step: u64) -> bool {
        self.progress.has_gone_astray && self.progress.step.is_none_or(|reached| reached < step)
    }

    /// Plays on towards a step. A start or a save may be recorded again, if it has been replaced.
    pub(crate) fn advance(
        &mut self,
        journal: &Journal,
        step: u64,
        slice: &WorkSlice,
        mut keep: impl FnMut(StepRecord),
    ) {
        let mut keep = |record: StepRecord| {
            slice.spend(record.work);
            keep(record);
        };
        if self.is_behind(journal, step) && self.play(journal, step, slice, &mut keep).is_err() {
            self.progress.has_gone_astray = true;
        }
    }

    /// Plays on to the end of the journal, however long that takes.
    pub fn play_all(&mut self, journal: &Journal, keep: impl FnMut(StepRecord)) {
        self.advance(journal, journal.steps(), &WorkSlice::unlimited(), keep);
    }

    /// The version that the journal loads after the latest step, if this game has not loaded it.
    fn new_version<'a>(&self, journal: &'a Journal) -> Option<&'a Arc<Version>> {
        let version = version_loaded_at(journal, self.steps())?;
        let loaded = self.progress.loaded.as_ref();
        loaded
            .is_none_or(|loaded| !Arc::ptr_eq(loaded, version))
            .then_some(version)
    }

    fn play(
        &mut self,
        journal: &Journal,
        step: u64,
        slice: &WorkSlice,
        keep: &mut impl FnMut(StepRecord),
    ) -> Result<(), Problem> {
        if let Some(version) = self.new_version(journal) {
            let game = match self.rebuild.take_game() {
                Some(mut game) if game.steps() > 0 => {
                    game.save(version)?;
                    game
                }
                _ => Game::start_recorded(journal, self.files.clone())?,
            };
            self.progress.note(&game, journal, keep);
            self.rebuild = Rebuild::continuing(game);
        }
        let target = RebuildTarget::AfterSave(step);
        let visit = |game: &Game| self.progress.note(game, journal, keep);
        let reached = self.rebuild.advance(journal, target, slice, visit)?;
        self.progress.has_gone_astray |= reached.is_some_and(|game| game.steps() < step);
        Ok(())
    }
}

impl Progress {
    fn note(&mut self, game: &Game, journal: &Journal, keep: &mut impl FnMut(StepRecord)) {
        let step = game.steps();
        let checks = &game.journal().checks;
        let expected = checks
            .len()
            .checked_sub(1)
            .and_then(|last| journal.checks.get(last));
        self.has_gone_astray |= expected.is_some() && expected != checks.last();
        if self.has_gone_astray {
            return;
        }
        let kind = match step {
            0 => RecordKind::Start,
            _ if game.has_fresh_save() => RecordKind::Save,
            _ => RecordKind::Step,
        };
        let work_before = std::mem::replace(&mut self.total_work, game.total_work());
        if kind == RecordKind::Step {
            self.work_of_last_step = self.total_work - work_before;
            self.loaded = None;
        } else {
            self.loaded = version_loaded_at(journal, step).cloned();
        }
        self.step = Some(step);
        keep(
            game.script()
                .take_record(kind)
                .expect("this game is recorded"),
        );
    }
}

fn version_loaded_at(journal: &Journal, step: u64) -> Option<&Arc<Version>> {
    match step {
        0 => Some(journal.first_version()),
        _ => journal.save_at(step),
    }
}
