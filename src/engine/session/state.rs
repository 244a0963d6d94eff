//! Holds the state that live play and replays both need.

use std::sync::Arc;
use std::time::Duration;

use super::held::HeldKeys;
use super::pace::{GamePace, PhaseChange};
use super::reports::Reports;
use super::timeline::Timeline;
use super::versions::{LoadKind, Versions};
use crate::clock::Moment;
use crate::engine::protocol::{Frame, Notice, Phase, SavedData};
use crate::engine::work::WorkSlice;
use crate::engine::{Game, Journal, StartOptions, View};
use crate::game::{Cell, Turns};
use crate::language::Message;
use crate::rules::LoadError;
use crate::source::Version;

/// The state that every session has, whether its game is played or watched: versions, timeline,
/// clock and reports.
pub struct SessionState {
    pub versions: Versions,
    pub timeline: Timeline,
    pub pace: GamePace,
    pub reports: Reports,
    pub held: HeldKeys,
    pub pointer: Option<Cell>,
    /// `None` until the window has sent the stored data and the date.
    pub saved_data: Option<SavedData>,
    /// The journal of the last game that took a step and was then replaced.
    pub last_game: Option<Journal>,
    /// Whether the window wants the step on screen explained.
    pub is_explaining: bool,
    /// Whether the user wants every game in turns.
    pub waits_for_keys: bool,
    /// Whether a frame would differ from the last one that was taken.
    pub has_changed: bool,
}

impl SessionState {
    pub fn new(game: &Game, now: Moment) -> Self {
        Self {
            versions: Versions::new(game.script().version()),
            timeline: Timeline::new(game.view()),
            pace: GamePace::new(now),
            reports: Reports::default(),
            held: HeldKeys::default(),
            pointer: None,
            saved_data: None,
            last_game: None,
            is_explaining: false,
            waits_for_keys: false,
            has_changed: true,
        }
    }

    /// Takes from an earlier session what should last when other rules are opened.
    pub fn inherit_from(&mut self, earlier: Self) {
        self.pace.is_slow = earlier.pace.is_slow;
        self.last_game = earlier.last_game;
        self.held = earlier.held;
        self.pointer = earlier.pointer;
        self.is_explaining = earlier.is_explaining;
        self.waits_for_keys = earlier.waits_for_keys;
        self.reports.inherit_from(earlier.reports);
    }

    pub fn leave_game(&mut self, journal: &Journal) {
        if journal.steps() > 0 {
            self.last_game = Some(journal.clone());
        }
    }

    /// Adds the date and the stored data to the options of a new game, if the window has sent them.
    pub fn add_surroundings(&self, mut start_options: StartOptions) -> StartOptions {
        if let Some(saved_data) = &self.saved_data {
            start_options.today = Some(saved_data.today);
            start_options.kept = saved_data.kept.clone();
        }
        start_options
    }

    /// Starts another game, on a new timeline. Files that could not take over the old game may
    /// well start a new one, so they are tried before the last good ones.
    pub fn start_game(&mut self, start_options: &StartOptions) -> Option<Game> {
        let game = match start_options.start(&self.versions.files().version) {
            Ok(game) => {
                self.reports.clear_problem();
                self.versions.accept(game.script().version());
                game
            }
            Err(refusal) => {
                self.reports.set_problem(refusal.problem);
                start_options.start(&self.versions.good().version).ok()?
            }
        };
        self.timeline = Timeline::new(game.view());
        Some(game)
    }

    pub fn announce_game(&mut self) {
        self.reports.tell_beginning(&self.timeline.latest().events);
        self.pace.change_phase(PhaseChange::AwaitKey);
        self.follow_ending();
    }

    /// Puts the game on the timeline as it now is, and tells what has happened in it.
    pub fn show(&mut self, game: &Game) -> Arc<View> {
        let view = self.timeline.add(game);
        self.reports.tell_events(&view.events);
        self.follow_ending();
        view
    }

    fn follow_ending(&mut self) {
        if self.is_at_ending() {
            self.pace.change_phase(PhaseChange::End);
        } else {
            self.pace.change_phase(PhaseChange::GameGoesOn);
        }
    }

    /// Records that a save has taken over this game, and reports what it changed.
    pub fn accept(&mut self, game: &Game, changes: Vec<Message>) {
        self.versions.accept(game.script().version());
        self.reports.clear_problem();
        let changes = match self.versions.finish_load() {
            LoadKind::Save => changes,
            LoadKind::EndOfDrag(start) => game.changes_since(&start).unwrap_or(changes),
            LoadKind::Unannounced => return,
        };
        self.reports.tell(Notice::Saved(changes));
    }

    pub fn refuse(&mut self, refusal: LoadError) {
        self.reports.tell_events(&refusal.printed);
        self.versions.refuse(refusal.version);
        self.versions.finish_load();
        self.reports.set_problem(refusal.problem);
    }

    pub fn take_save(&mut self, files: Version) {
        self.versions.save(files);
        if !self.versions.has_unloaded() && self.reports.problem().is_none() {
            self.reports.tell(Notice::Saved(Vec::new()));
        }
    }

    /// Stops the game, and shows this step.
    pub fn scrub(&mut self, step: u64, now: Moment) {
        self.timeline.move_to(step);
        self.pace.stepped_at = now;
        if self.is_at_ending() {
            self.pace.change_phase(PhaseChange::End);
        } else if self.pace.phase() != Phase::Waiting || self.timeline.cursor().is_some() {
            self.pace.change_phase(PhaseChange::Hold);
        }
    }

    /// Does one slice of the work of rebuilding the view at the cursor.
    pub fn seek(&mut self, journal: &Journal, now: Moment) {
        if let Err(problem) = self.timeline.seek(journal, &WorkSlice::for_one_tick()) {
            self.reports.set_problem(problem);
            self.scrub(self.timeline.position(), now);
        }
    }

    fn is_at_ending(&self) -> bool {
        self.timeline.cursor().is_none() && self.timeline.latest().is_over()
    }

    pub fn step_due(&self) -> Option<Moment> {
        self.pace.step_due(self.timeline.shown().speed)
    }

    pub fn note_step(&mut self, now: Moment) {
        self.pace.note_step(self.timeline.shown().speed, now);
    }

    fn step_time(&self) -> Duration {
        self.pace.step_time(self.timeline.shown().speed)
    }

    /// Makes the parts of a frame that do not depend on who is playing.
    pub fn frame(&self) -> Frame {
        Frame {
            view: self.timeline.shown().clone(),
            glided_from: self.timeline.glided_from.clone(),
            stepped_at: self.pace.stepped_at,
            step_time: self.step_time(),
            phase: self.pace.phase(),
            prompt: None,
            next_turns: Turns::default(),
            revision: self.versions.loaded_revision(),
            files: self.versions.files().clone(),
            good: self.versions.good().clone(),
            before: self.versions.before().cloned(),
            problem: self.reports.problem().cloned(),
            warning: self.reports.warning().cloned(),
            last_step: self.timeline.latest().step,
            milestones: self.timeline.milestones().clone(),
            what_if: None,
            is_explaining: false,
            explanation: None,
            asked_at: None,
            goal_title: None,
            busy: self.timeline.progress(),
            differs_from: None,
            plays_itself: self.timeline.latest().settings.snakes[0].pilot.is_some(),
            is_in_turns: false,
            waits_for_keys: self.waits_for_keys,
            takes_clicks: false,
            is_slow: self.pace.is_slow,
            is_practice: false,
            is_replay: false,
        }
    }
}
