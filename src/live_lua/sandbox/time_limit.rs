//! The clock behind the count. It stops only instructions that are far slower than any should be,
//! so a file does not pass on a fast machine and fail on a slow one.

use std::time::Duration;

use crate::live_lua::limits;

/// A function that gives the time since some fixed moment.
pub type Clock = fn() -> Duration;

/// Most runs are over after a check or two, and never ask for the time.
const FREE_CHECKS: u32 = 2;
const LOOK_EVERY: Duration = Duration::from_millis(5);

/// A time limit on one run, for instructions that are far slower than they are counted.
///
/// It counts this thread's own time, so that a busy or sleeping machine fails no good file. That is
/// slow to read, so the plain clock says when it is worth a look.
#[derive(Clone, Copy)]
pub struct TimeLimit {
    checks: u32,
    next_look: Option<Duration>,
    thread_time_at_first_look: Option<Duration>,
}

impl TimeLimit {
    pub const fn new() -> Self {
        Self {
            checks: 0,
            next_look: None,
            thread_time_at_first_look: None,
        }
    }

    pub fn is_late(&mut self, instructions: u64, clock: Clock) -> bool {
        self.checks += 1;
        if self.checks <= FREE_CHECKS {
            return false;
        }
        let now = clock();
        if now < *self.next_look.get_or_insert(now + LOOK_EVERY) {
            return false;
        }
        self.next_look = Some(now + LOOK_EVERY);
        let thread_time = thread_time(now);
        let taken =
            thread_time.saturating_sub(*self.thread_time_at_first_look.get_or_insert(thread_time));
        let earned = limits::TIME_FOR_AN_INSTRUCTION.mul_f64(instructions as f64);
        taken > limits::RUN_TIME + earned
    }
}

#[cfg(not(target_family = "wasm"))]
fn thread_time(_now: Duration) -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}

/// A browser does not say how long a thread has run. So it is taken to have had only a small share
/// of the time that has passed, as on a very busy machine.
#[cfg(target_family = "wasm")]
fn thread_time(now: Duration) -> Duration {
    const SHARERS: u32 = 5;
    now / SHARERS
}
