//! Cuts long work into slices, so that a thread or a Worker can answer commands in between.
//!
//! Work is counted, never timed, so that it comes out the same on every run. The unit is one Lua
//! instruction, and what the engine does itself is counted as if it were that many.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// The work of making a Lua state and handing it the primitives.
pub const LOAD: u64 = 20_000;
/// The work of a step in which no Lua runs.
pub const STEP: u64 = 50;

/// The work that one tick may still do. A step is never cut short, so a tick can do a little more.
pub struct WorkSlice {
    left: Cell<u64>,
}

impl WorkSlice {
    /// This much work takes a few milliseconds.
    pub const WORK_PER_TICK: u64 = 150_000;

    pub fn for_one_tick() -> Self {
        Self {
            left: Cell::new(Self::WORK_PER_TICK),
        }
    }

    pub fn unlimited() -> Self {
        Self {
            left: Cell::new(u64::MAX),
        }
    }

    /// Gives the slice enough work for another tick.
    pub fn refill(&self) {
        self.left.set(Self::WORK_PER_TICK);
    }

    pub fn spend(&self, work: u64) {
        self.left.update(|left| left.saturating_sub(work));
    }

    pub fn is_used_up(&self) -> bool {
        self.left.get() == 0
    }

    /// If the slice is used up, the caller waits here until a later tick has refilled it.
    pub async fn yield_if_used_up(&self) {
        poll_fn(|_| match self.left.get() {
            0 => Poll::Pending,
            _ => Poll::Ready(()),
        })
        .await;
    }

    /// Ends this tick, however much of the slice is left.
    pub async fn yield_now(&self) {
        self.left.set(0);
        self.yield_if_used_up().await;
    }
}

/// Runs a future until it next yields. No waker is needed, since each tick polls it again.
pub fn resume<F: Future + ?Sized>(future: Pin<&mut F>) -> Poll<F::Output> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}

/// Does all of some work at once, by giving it a slice that is never used up.
pub fn run_without_yielding<T>(work: impl AsyncFnOnce(&WorkSlice) -> T) -> T {
    let slice = WorkSlice::unlimited();
    match resume(pin!(work(&slice))) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("work yields only when its slice is used up"),
    }
}
