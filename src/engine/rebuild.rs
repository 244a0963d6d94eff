//! Plays a journal again, a slice of work at a time.

use super::runner::{PilotChoice, RunLimits, Runner};
use super::work::WorkSlice;
use super::{Game, Journal};
use crate::problem::Problem;

/// The step at which a rebuild stops, and whether it also makes a save that came after that step.
#[derive(Clone, Copy)]
pub enum RebuildTarget {
    BeforeSave(u64),
    AfterSave(u64),
}

impl RebuildTarget {
    fn step(self) -> u64 {
        match self {
            Self::BeforeSave(step) | Self::AfterSave(step) => step,
        }
    }

    fn includes_save_at(self, step: u64) -> bool {
        match self {
            Self::BeforeSave(last) => step < last,
            Self::AfterSave(last) => step <= last,
        }
    }

    fn is_passed_by(self, game: &Game) -> bool {
        let has_saved_too_soon = game.has_fresh_save() && !self.includes_save_at(game.steps());
        game.steps() > self.step() || has_saved_too_soon
    }
}

/// A game that is being played again from its journal, and can stop and go on between steps.
/// It must be given the same journal each time, though that may have grown.
#[derive(Default)]
pub struct Rebuild {
    /// `None` until the game has started, and after a problem.
    runner: Option<Runner<Game>>,
}

impl Rebuild {
    pub fn continuing(game: Game) -> Self {
        Self {
            runner: Some(Runner::continuing(game, RunLimits::NONE)),
        }
    }

    pub fn steps(&self) -> u64 {
        let runner = self.runner.as_ref();
        runner.map_or(0, |runner| runner.game().steps())
    }

    pub fn take_game(&mut self) -> Option<Game> {
        self.runner.take().map(Runner::into_game)
    }

    /// Returns the game once it has reached the target, or has ended before it. `visit` sees the
    /// start, each step and each save. A slice never ends between a step and its save.
    pub fn advance(
        &mut self,
        journal: &Journal,
        target: RebuildTarget,
        slice: &WorkSlice,
        mut visit: impl FnMut(&Game),
    ) -> Result<Option<&Game>, Problem> {
        let mut visit_and_charge = |runner: &mut Runner<Game>| {
            visit(runner.game());
            runner.game().script().take_events();
            runner.charge_to(slice);
        };
        let mut runner = match self.runner.take() {
            Some(runner) if !target.is_passed_by(runner.game()) => runner,
            _ => {
                let game = Game::start_of(journal)?;
                let mut runner = Runner::new(game, PilotChoice::Rules, RunLimits::NONE);
                visit_and_charge(&mut runner);
                runner
            }
        };
        runner.limits.steps = target.step();
        loop {
            let step = runner.game().steps();
            if let Some(version) = journal.save_at(step)
                && target.includes_save_at(step)
                && !runner.game().has_fresh_save()
            {
                runner.game_mut().save(version)?;
                visit_and_charge(&mut runner);
            }
            let Some(input) = journal.input_after(step).filter(|_| runner.goes_on()) else {
                return Ok(Some(self.runner.insert(runner).game()));
            };
            if slice.is_used_up() {
                self.runner = Some(runner);
                return Ok(None);
            }
            runner.step_with(input.clone())?;
            visit_and_charge(&mut runner);
        }
    }

    /// Returns the game at the journal's end, however long that takes. A step that once worked may
    /// now fail, by the clock that stops runaways. The game is then played as far as it still goes.
    pub fn finish(mut self, journal: &Journal) -> Game {
        let mut reached = self.steps();
        let end = RebuildTarget::AfterSave(journal.steps());
        let slice = WorkSlice::unlimited();
        let finished = self.advance(journal, end, &slice, |game| reached = game.steps());
        if finished.is_err() {
            _ = self.advance(journal, RebuildTarget::BeforeSave(reached), &slice, |_| ());
        }
        self.take_game()
            .unwrap_or_else(|| Game::placeholder_for(journal.first_version(), journal.seed))
    }
}
