//! Shows a replay.

use super::pace::{PhaseChange, READY};
use super::playthrough::Playthrough;
use super::stage::SessionState;
use crate::clock::Moment;
use crate::engine::Journal;
use crate::engine::protocol::{Command, Frame, LongWork};
use crate::engine::work::WorkSlice;

/// The part of a session that shows a recorded game, which can be played back and scrubbed but not
/// changed.
pub struct ReplayPlayer {
    playthrough: Playthrough,
}

impl ReplayPlayer {
    pub fn open(journal: Journal, now: Moment) -> (Self, SessionState) {
        let (playthrough, mut stage) = Playthrough::start(journal, now);
        if playthrough.is_done() {
            stage.pace.change_phase(PhaseChange::Hold);
        } else {
            stage.timeline.stay();
            stage.pace.change_phase(PhaseChange::GetReady(now + READY));
        }
        (Self { playthrough }, stage)
    }

    pub fn journal(&self) -> &Journal {
        self.playthrough.journal()
    }

    pub fn handle(&mut self, command: &Command, stage: &mut SessionState, now: Moment) {
        let position = stage.timeline.position();
        match *command {
            Command::Toggle if !stage.pace.is_moving() => self.play(stage, now),
            Command::Toggle | Command::Pause => stage.pace.change_phase(PhaseChange::Pause),
            Command::Restart => self.scrub(0, stage, now),
            Command::Scrub(step) => self.scrub(step, stage, now),
            Command::StepBack => self.scrub(position.saturating_sub(1), stage, now),
            Command::StepForward => self.scrub(position + 1, stage, now),
            _ => {}
        }
    }

    pub fn due(&self, stage: &SessionState) -> Option<Moment> {
        if !self.playthrough.is_done() || stage.timeline.is_seeking() {
            return Some(Moment::START);
        }
        stage.step_due()
    }

    pub fn tick(&mut self, stage: &mut SessionState, now: Moment) {
        if self.due(stage).is_none_or(|due| due > now) {
            return;
        }
        stage.has_changed = true;
        if !self.playthrough.is_done() {
            self.go_on_opening(stage, now);
        } else if stage.timeline.is_seeking() {
            stage.seek(self.journal(), now);
        } else {
            self.play_next_step(stage, now);
        }
    }

    pub fn add_to_frame(&self, frame: Frame) -> Frame {
        let opening = self.playthrough.progress(LongWork::OpeningReplay);
        Frame {
            busy: opening.or(frame.busy),
            differs_from: self.playthrough.differs_from(),
            is_replay: true,
            ..frame
        }
    }

    fn go_on_opening(&mut self, stage: &mut SessionState, now: Moment) {
        self.playthrough.advance(stage);
        if !self.playthrough.is_done() {
            return;
        }
        let was_to_play = stage.pace.is_moving();
        self.scrub(stage.timeline.position(), stage, now);
        if was_to_play && stage.timeline.cursor().is_some() {
            stage.pace.change_phase(PhaseChange::GetReady(now + READY));
        }
    }

    /// Starts playback, from the beginning if the last step is on screen.
    fn play(&self, stage: &mut SessionState, now: Moment) {
        if stage.timeline.cursor().is_none() {
            self.scrub(0, stage, now);
        }
        if stage.timeline.cursor().is_some() {
            stage.pace.change_phase(PhaseChange::GetReady(now));
        }
    }

    fn scrub(&self, step: u64, stage: &mut SessionState, now: Moment) {
        stage.scrub(step, now);
        let has_loaded = stage.versions.files() == stage.versions.good();
        if has_loaded {
            let version = self.journal().version_at(stage.timeline.position());
            stage.versions.show_recorded(version);
        }
    }

    fn play_next_step(&self, stage: &mut SessionState, now: Moment) {
        let before = stage.timeline.shown().clone();
        let slice = WorkSlice::for_one_tick();
        let view = match stage
            .timeline
            .fetch(before.step + 1, self.journal(), &slice)
        {
            Ok(Some(view)) => view,
            Ok(None) => return,
            Err(problem) => {
                stage.reports.set_problem(problem);
                return stage.pace.change_phase(PhaseChange::Pause);
            }
        };
        stage.note_step(now);
        self.scrub(view.step, stage, stage.pace.stepped_at);
        if stage.timeline.cursor().is_some() {
            stage.pace.change_phase(PhaseChange::Go);
        }
        stage.timeline.glided_from = Some(before);
        stage.reports.tell_events(&view.events);
    }
}
