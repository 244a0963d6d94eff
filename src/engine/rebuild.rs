//! Playing a journal again, a slice at a time.

use std::sync::Arc;

use super::work::Slice;
use super::{Game, Input, Journal};
use crate::problem::Problem;
use crate::source::Version;

/// The step to stop at, and whether a save that came after it is to be made too.
#[derive(Clone, Copy)]
pub enum Goal {
    BeforeSave(u64),
    AfterSave(u64),
}

impl Goal {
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

enum Entry<'a> {
    Start,
    Save(&'a Arc<Version>),
    Step(&'a Input),
}

/// It must be given the same journal each time, though that may have grown.
#[derive(Default)]
pub struct Rebuild {
    /// `None` until it has started, and after a problem.
    game: Option<Game>,
}

impl Rebuild {
    pub fn continuing(game: Game) -> Self {
        Self { game: Some(game) }
    }

    pub fn steps(&self) -> u64 {
        self.game.as_ref().map_or(0, Game::steps)
    }

    pub fn take_game(&mut self) -> Option<Game> {
        self.game.take()
    }

    /// Returns the game once it has reached the goal, or has ended before it. `visit` sees the
    /// start, each step and each save. A slice never ends between a step and its save.
    pub fn advance(
        &mut self,
        journal: &Journal,
        goal: Goal,
        slice: &mut Slice,
        mut visit: impl FnMut(&Game),
    ) -> Result<Option<&Game>, Problem> {
        self.game.take_if(|game| goal.is_passed_by(game));
        while let Some(entry) = self.next_entry(journal, goal) {
            if slice.is_used_up() && matches!(entry, Entry::Step(_)) {
                return Ok(None);
            }
            let work_before = self.game.as_ref().map_or(0, Game::work_done);
            let game = self.play(entry, journal)?;
            visit(&game);
            game.script().take_events();
            game.script().take_runs();
            slice.spend(game.work_done() - work_before);
            self.game = Some(game);
        }
        Ok(self.game.as_ref())
    }

    /// The game at the journal's end, however long that takes. If what once worked now fails, as
    /// it may by the clock that stops runaways, it is the game as far as it still goes.
    pub fn finish(mut self, journal: &Journal) -> Game {
        let mut reached = self.steps();
        let end = Goal::AfterSave(journal.steps());
        let mut slice = Slice::unlimited();
        let finished = self.advance(journal, end, &mut slice, |game| reached = game.steps());
        if finished.is_err() {
            _ = self.advance(journal, Goal::BeforeSave(reached), &mut slice, |_| ());
        }
        self.game
            .unwrap_or_else(|| Game::stand_in_for(journal.first_version(), journal.seed))
    }

    fn next_entry<'a>(&self, journal: &'a Journal, goal: Goal) -> Option<Entry<'a>> {
        let Some(game) = &self.game else {
            return Some(Entry::Start);
        };
        let step = game.steps();
        if let Some(version) = journal.save_at(step)
            && goal.includes_save_at(step)
            && !game.has_fresh_save()
        {
            return Some(Entry::Save(version));
        }
        if step == goal.step() || game.world().is_over() {
            return None;
        }
        journal.input_after(step).map(Entry::Step)
    }

    fn play(&mut self, entry: Entry, journal: &Journal) -> Result<Game, Problem> {
        match (self.game.take(), entry) {
            (None, _) | (_, Entry::Start) => Ok(Game::start_of(journal)?),
            (Some(mut game), Entry::Save(version)) => {
                game.save(version)?;
                Ok(game)
            }
            (Some(game), Entry::Step(input)) => game
                .step_or_give_up(input.clone())
                .map_err(|given_up| given_up.0.problem),
        }
    }
}
