//! Shows a replay.

use super::pace::{PhaseChange, READY};
use super::playthrough::Playthrough;
use super::state::SessionState;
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
        let (playthrough, mut state) = Playthrough::start(journal, now);
        if playthrough.is_done() {
            state.pace.change_phase(PhaseChange::Hold);
        } else {
            state.timeline.stay();
            state.pace.change_phase(PhaseChange::GetReady(now + READY));
        }
        (Self { playthrough }, state)
    }

    pub fn journal(&self) -> &Journal {
        self.playthrough.journal()
    }

    pub fn handle(&mut self, command: &Command, state: &mut SessionState, now: Moment) {
        let position = state.timeline.position();
        match *command {
            Command::Toggle if !state.pace.is_moving() => self.play(state, now),
            Command::Toggle | Command::Pause => state.pace.change_phase(PhaseChange::Pause),
            Command::Restart => self.scrub(0, state, now),
            Command::Scrub(step) => self.scrub(step, state, now),
            Command::StepBack => self.scrub(position.saturating_sub(1), state, now),
            Command::StepForward => self.scrub(position + 1, state, now),
            _ => {}
        }
    }

    pub fn due(&self, state: &SessionState) -> Option<Moment> {
        if !self.playthrough.is_done() || state.timeline.is_seeking() {
            return Some(Moment::START);
        }
        state.step_due()
    }

    pub fn tick(&mut self, state: &mut SessionState, now: Moment) {
        if self.due(state).is_none_or(|due| due > now) {
            return;
        }
        state.has_changed = true;
        if !self.playthrough.is_done() {
            self.go_on_opening(state, now);
        } else if state.timeline.is_seeking() {
            state.seek(self.journal(), now);
        } else {
            self.play_next_step(state, now);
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

    fn go_on_opening(&mut self, state: &mut SessionState, now: Moment) {
        self.playthrough.advance(state);
        if !self.playthrough.is_done() {
            return;
        }
        let was_to_play = state.pace.is_moving();
        self.scrub(state.timeline.position(), state, now);
        if was_to_play && state.timeline.cursor().is_some() {
            state.pace.change_phase(PhaseChange::GetReady(now + READY));
        }
    }

    /// Starts playback, from the beginning if the last step is on screen.
    fn play(&self, state: &mut SessionState, now: Moment) {
        if state.timeline.cursor().is_none() {
            self.scrub(0, state, now);
        }
        if state.timeline.cursor().is_some() {
            state.pace.change_phase(PhaseChange::GetReady(now));
        }
    }

    fn scrub(&self, step: u64, state: &mut SessionState, now: Moment) {
        state.scrub(step, now);
        let has_loaded = state.versions.files() == state.versions.good();
        if has_loaded {
            let version = self.journal().version_at(state.timeline.position());
            state.versions.show_recorded(version);
        }
    }

    fn play_next_step(&self, state: &mut SessionState, now: Moment) {
        let before = state.timeline.shown().clone();
        let slice = WorkSlice::for_one_tick();
        let view = match state
            .timeline
            .fetch(before.step + 1, self.journal(), &slice)
        {
            Ok(Some(view)) => view,
            Ok(None) => return,
            Err(problem) => {
                state.reports.set_problem(problem);
                return state.pace.change_phase(PhaseChange::Pause);
            }
        };
        state.note_step(now);
        self.scrub(view.step, state, state.pace.stepped_at);
        if state.timeline.cursor().is_some() {
            state.pace.change_phase(PhaseChange::Go);
        }
        state.timeline.glided_from = Some(before);
        state.reports.tell_events(&view.events);
    }
}
