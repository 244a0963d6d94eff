//! One game: a script that is playing, and the journal of how it got there.
//!
//! A step that fails leaves its script half changed. So either the step is undone, as
//! [`Game::step`] does, or the game is played no further, as in a `Runner`.

use std::cell::Ref;
use std::fmt;
use std::rc::Rc;
use std::sync::Arc;

use super::checksum::Checksummer;
use super::rebuild::{Rebuild, RebuildTarget};
use super::runner::Playable;
use super::work::{self, WorkSlice};
use super::{Input, Journal, View};
use crate::game::{Event, World};
use crate::language::Message;
use crate::problem::Problem;
use crate::rules::{GameStart, LoadError, ProbedFiles, Script};
use crate::source::{SourceFile, Version};

/// One game in progress: its script, and the journal from which it can be played again.
pub struct Game {
    journal: Journal,
    script: Script,
    /// The script that took the latest step, if a save has come since. Each further save starts
    /// from it again, so that a half-typed one leaves no mark.
    before_save: Option<Script>,
    checksummer: Checksummer,
    /// The work of the engine and of every script in this game so far.
    work_done: u64,
}

/// A problem that the rules ran into in the middle of a step.
#[derive(Debug)]
pub struct StepError {
    pub problem: Problem,
    /// What the step printed before it failed, which is how people look for a bug.
    pub printed: Vec<Event>,
}

impl StepError {
    /// Takes from the script what it has printed.
    pub(super) fn new(problem: Problem, script: &Script) -> Self {
        let mut printed = script.take_events();
        printed.retain(Event::is_printed);
        Self { problem, printed }
    }
}

impl fmt::Display for StepError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.problem.fmt(out)
    }
}

impl std::error::Error for StepError {}

impl From<StepError> for Problem {
    fn from(error: StepError) -> Self {
        error.problem
    }
}

impl Game {
    pub fn start(version: &Arc<Version>, seed: u64) -> Result<Self, Box<LoadError>> {
        Self::start_with(version, GameStart::afresh(seed))
    }

    /// Starts the game of this journal, and takes none of its steps.
    pub fn start_of(journal: &Journal) -> Result<Self, Box<LoadError>> {
        Self::start_with(journal.first_version(), journal.start())
    }

    /// Does the same as [`Self::start_of`], with a script that records all that it does.
    pub(super) fn start_recorded(
        journal: &Journal,
        files: Rc<ProbedFiles>,
    ) -> Result<Self, Box<LoadError>> {
        let script = Script::start_recorded(journal.first_version(), journal.start(), files)?;
        let journal = Journal::new(script.version(), journal.start());
        Ok(Self::new(script, journal))
    }

    /// Starts a game with no rules of its own, to show behind the problem of rules that do not
    /// load.
    pub(super) fn placeholder_for(version: &Version, seed: u64) -> Self {
        let empty = Version::of(SourceFile::new(&version.main.name, ""));
        Self::start(&Arc::new(empty), seed).expect("an empty file loads")
    }

    pub(super) fn start_with(
        version: &Arc<Version>,
        start: GameStart,
    ) -> Result<Self, Box<LoadError>> {
        let script = Script::start(version, start.clone())?;
        let journal = Journal::new(script.version(), start);
        Ok(Self::new(script, journal))
    }

    fn new(script: Script, journal: Journal) -> Self {
        Self {
            work_done: work::LOAD + script.work_done(),
            journal,
            script,
            before_save: None,
            checksummer: Checksummer::default(),
        }
    }

    /// Plays a journal again as far as `last_step`. `visit` sees the start, each step and each save.
    pub fn rebuild(
        journal: &Journal,
        last_step: u64,
        visit: impl FnMut(&Self),
    ) -> Result<Self, Problem> {
        let mut rebuild = Rebuild::default();
        let goal = RebuildTarget::AfterSave(last_step);
        rebuild.advance(journal, goal, &WorkSlice::unlimited(), visit)?;
        Ok(rebuild.take_game().expect("an unlimited slice gets there"))
    }

    /// Takes one step. If it fails, it is undone by playing the whole game again.
    pub fn step(&mut self, input: impl Into<Input>) -> Result<(), Problem> {
        self.step_or_undo(input.into(), |journal| Rebuild::default().finish(journal))
            .map_err(Problem::from)
    }

    /// If the step fails, `undo` is given the journal up to it, and must return that game.
    pub(super) fn step_or_undo(
        &mut self,
        input: Input,
        undo: impl FnOnce(&Journal) -> Self,
    ) -> Result<(), StepError> {
        let stepped = self.take_step(input);
        if stepped.is_err() {
            *self = undo(&self.journal);
        }
        stepped
    }

    /// Swaps new rules in, and says in words what changed. If they are refused, the game is
    /// unchanged.
    pub fn save(&mut self, version: &Arc<Version>) -> Result<Vec<Message>, Box<LoadError>> {
        let script = self.script_under(version)?;
        let changes = script.changes_since(&self.script);
        self.journal.note_save(script.version());
        self.work_done += work::LOAD + script.work_done().saturating_sub(self.script.work_done());
        let replaced = std::mem::replace(&mut self.script, script);
        if self.steps() > 0 && self.before_save.is_none() {
            self.before_save = Some(replaced);
        }
        Ok(changes)
    }

    /// Says in words how these rules differ from `earlier` ones. `None` if those no longer load.
    pub(super) fn changes_since(&self, earlier: &Arc<Version>) -> Option<Vec<Message>> {
        let earlier = self.script_under(earlier).ok()?;
        Some(self.script.changes_since(&earlier))
    }

    /// Makes a copy of this game under other rules, as a save would, and leaves this one as it is.
    pub(super) fn fork(&self, version: &Arc<Version>) -> Result<Self, Box<LoadError>> {
        let script = self.script_under(version)?;
        let mut journal = self.journal.clone();
        journal.note_save(script.version());
        Ok(Self::new(script, journal))
    }

    /// Whether the world would pass a test after a step with this input. A copy of the game finds out.
    pub(super) fn would_lead_to(&self, input: &Input, test: fn(&World) -> bool) -> bool {
        let Ok(copy) = self.script_under(&self.script.version()) else {
            return false;
        };
        copy.step(input).is_ok() && test(&copy.world())
    }

    fn script_under(&self, version: &Arc<Version>) -> Result<Script, Box<LoadError>> {
        if self.steps() == 0 {
            return Script::start(version, self.journal.start());
        }
        let last_to_step = self.before_save.as_ref().unwrap_or(&self.script);
        last_to_step.hand_over(version)
    }

    /// Whether a save has come since the latest step.
    pub fn has_fresh_save(&self) -> bool {
        self.journal.save_at(self.steps()).is_some()
    }

    /// Returns this game as it was before a fresh save. A step must come next, since another save
    /// would need the script that this takes.
    pub(super) fn take_game_before_save(&mut self) -> Option<Self> {
        let script = self.before_save.take()?;
        let mut journal = self.journal.clone();
        journal.versions.pop();
        Some(Self::new(script, journal))
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    pub fn steps(&self) -> u64 {
        self.journal.steps()
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn world(&self) -> Ref<'_, World> {
        self.script.world()
    }

    /// Makes a view of the game, and moves into it the events since the last view.
    pub fn view(&self) -> Arc<View> {
        Arc::new(View::of(&self.script))
    }
}

impl Playable for Game {
    fn script(&self) -> &Script {
        &self.script
    }

    fn take_step(&mut self, input: Input) -> Result<(), StepError> {
        let work_before = self.script.work_done();
        let stepped = self.script.step(&input);
        stepped.map_err(|problem| StepError::new(problem, &self.script))?;
        let world = self.script.world();
        let segments: usize = world.snakes.iter().map(|snake| snake.body.len()).sum();
        self.work_done += self.script.work_done() - work_before;
        self.work_done +=
            work::STEP + (segments + world.foods.len() + world.creatures.len()) as u64;
        self.before_save = None;
        self.journal.inputs.push(input);
        self.journal
            .checks
            .push(self.checksummer.checksum_of(&world));
        Ok(())
    }

    fn total_work(&self) -> u64 {
        self.work_done
    }
}
