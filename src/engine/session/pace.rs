//! Keeps the phase of a game, and works out when its next step is due.

use std::time::Duration;

use crate::clock::Moment;
use crate::engine::protocol::Phase;

/// How long a player has to get ready after a pause.
pub const READY: Duration = Duration::from_millis(700);
const SLOW_MOTION: f64 = 4.0;
/// A step that is late by less than this is always counted as on time.
const LEEWAY: Duration = Duration::from_millis(2);

/// A request or an event that can move a game from one [`Phase`] to another.
#[derive(Clone, Copy)]
pub enum PhaseChange {
    /// The game stands still until a key comes.
    AwaitKey,
    Go,
    /// The game moves from this time on.
    GetReady(Moment),
    /// The game stops, if it is moving.
    Pause,
    /// The game stands still on a step that is not its end.
    Hold,
    /// A game that has ended is on screen.
    End,
    /// A game that goes on is on screen. A save can undo an ending.
    GameGoesOn,
}

/// A session's clock: whether the game is moving, when it last stepped, and whether it is in slow
/// motion.
pub struct GamePace {
    phase: Phase,
    pub stepped_at: Moment,
    pub is_slow: bool,
}

impl GamePace {
    pub fn new(now: Moment) -> Self {
        Self {
            phase: Phase::Waiting,
            stepped_at: now,
            is_slow: false,
        }
    }

    /// This is the only way to change the phase.
    pub fn change_phase(&mut self, change: PhaseChange) {
        self.phase = match (change, self.phase) {
            (PhaseChange::AwaitKey, _) => Phase::Waiting,
            (PhaseChange::Go, _) => Phase::Playing,
            (PhaseChange::GetReady(until), _) => Phase::Ready(until),
            (PhaseChange::Pause, Phase::Playing | Phase::Ready(_)) => Phase::Paused,
            (PhaseChange::Hold, _) => Phase::Paused,
            (PhaseChange::End, _) => Phase::Over,
            (PhaseChange::GameGoesOn, Phase::Over) => Phase::Paused,
            (PhaseChange::Pause | PhaseChange::GameGoesOn, unchanged) => unchanged,
        };
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Ready(_))
    }

    pub fn step_time(&self, speed: f64) -> Duration {
        let stretch = if self.is_slow { SLOW_MOTION } else { 1.0 };
        Duration::from_secs_f64(stretch / speed)
    }

    pub fn step_due(&self, speed: f64) -> Option<Moment> {
        match self.phase {
            Phase::Ready(until) => Some(until),
            Phase::Playing => Some(self.stepped_at + self.step_time(speed)),
            Phase::Waiting | Phase::Paused | Phase::Over => None,
        }
    }

    /// Records that a step has been taken. Counting from when it was due keeps the pace even, but a
    /// long delay is never made up for.
    pub fn note_step(&mut self, speed: f64, now: Moment) {
        let due = self.step_due(speed).unwrap_or(now);
        let is_late = now.since(due) > LEEWAY.max(self.step_time(speed) / 8);
        self.stepped_at = if is_late { now } else { due };
        self.change_phase(PhaseChange::Go);
    }
}
