//! Decides when to draw. Between frames the window sleeps, until there is input, news from the
//! engine, a save, or a frame that egui has asked for.

use std::time::Duration;

use crate::clock::Moment;
use crate::platform::{Alarm, CloseSignal, Sleeper};

/// A little under a frame at 60 Hz, so that the display sets the pace where it can.
const FRAME: Duration = Duration::from_millis(15);
/// A signal to close does not ring the alarm, so the sleep is broken this often to look for one.
const MAX_SLEEP: Duration = Duration::from_millis(250);
/// Where input cannot end a sleep, each look for it costs a frame. So the window looks at every
/// frame for this long after the last input, and less often after that.
const ALERT_TIME: Duration = Duration::from_millis(1500);
const RESTING_LOOK: Duration = Duration::from_millis(100);

/// Decides when the next frame is drawn, and sleeps until then.
pub struct FramePacer {
    sleeper: Sleeper,
    last_frame: Moment,
    last_input: Moment,
    until_next_frame: Duration,
    /// Whether a sleep was ended early for the last frame. If a key did that, the frame was drawn
    /// before the key could be read, and so the next must not wait.
    was_woken: bool,
}

impl FramePacer {
    pub fn new(alarm: Alarm) -> Self {
        Self {
            sleeper: Sleeper::new(alarm),
            last_frame: Moment::START,
            last_input: Moment::now(),
            until_next_frame: Duration::ZERO,
            was_woken: false,
        }
    }

    pub fn note_input(&mut self) {
        self.last_input = Moment::now();
        self.until_next_frame = Duration::ZERO;
    }

    /// Called as a frame is about to be drawn.
    pub fn note_frame(&mut self) {
        self.last_frame = Moment::now();
    }

    pub fn plan_next_frame(&mut self, delay: Duration) {
        self.until_next_frame = delay;
    }

    pub fn wait(&mut self, close_signal: &CloseSignal) {
        if std::mem::take(&mut self.was_woken) && self.until_next_frame.is_zero() {
            return;
        }
        let until = |delay: Duration| delay.saturating_sub(self.last_frame.elapsed());
        if self.until_next_frame.is_zero() {
            return std::thread::sleep(until(FRAME));
        }
        let delay = self.until_next_frame.min(self.time_between_looks());
        while !until(delay).is_zero() && !close_signal.has_come() {
            if self.sleeper.sleep(until(delay).min(MAX_SLEEP)) {
                self.was_woken = true;
                return;
            }
        }
    }

    fn time_between_looks(&self) -> Duration {
        if self.sleeper.wakes_on_input() {
            Duration::MAX
        } else if self.last_input.elapsed() < ALERT_TIME {
            FRAME
        } else {
            RESTING_LOOK
        }
    }
}
