//! The clock behind the count. It stops only instructions that are far slower than any should be,
//! so a file does not pass on a fast machine and fail on a slow one.

use std::time::Duration;

#[cfg(not(target_family = "wasm"))]
use cpu_time::ThreadTime;

use crate::clock::Moment;
use crate::limits;

/// Most steps are over after a few checks, and never ask for the time.
const FREE_CHECKS: u32 = 4;
const LOOK_EVERY: Duration = Duration::from_millis(5);

/// Counts this thread's own time, so that a busy or sleeping machine fails no good file. That is
/// slow to read, so the wall clock says when it is worth a look.
#[derive(Clone, Copy)]
pub struct Backstop {
    checks: u32,
    next_look: Option<Moment>,
    first_look: Option<ThreadTime>,
}

impl Backstop {
    pub const fn new() -> Self {
        Self {
            checks: 0,
            next_look: None,
            first_look: None,
        }
    }

    pub fn is_late(&mut self, instructions: u64) -> bool {
        self.checks += 1;
        if self.checks <= FREE_CHECKS {
            return false;
        }
        let now = Moment::now();
        if now < *self.next_look.get_or_insert(now + LOOK_EVERY) {
            return false;
        }
        self.next_look = Some(now + LOOK_EVERY);
        let earned = limits::TIME_FOR_AN_INSTRUCTION.mul_f64(instructions as f64);
        self.first_look
            .get_or_insert_with(ThreadTime::now)
            .elapsed()
            > limits::RUN_TIME + earned
    }
}

/// A browser does not say how long a thread has run. So it is taken to have had only a small share
/// of the time that has passed, as on a very busy machine.
#[cfg(target_family = "wasm")]
#[derive(Clone, Copy)]
struct ThreadTime(Moment);

#[cfg(target_family = "wasm")]
impl ThreadTime {
    const SHARERS: u32 = 5;

    fn now() -> Self {
        Self(Moment::now())
    }

    fn elapsed(&self) -> Duration {
        self.0.elapsed() / Self::SHARERS
    }
}
