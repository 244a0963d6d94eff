//! Work is counted, never timed, so that it comes out the same on every run. The unit is one Lua
//! instruction, and what the engine does itself is counted as if it were that many.

/// Making a Lua state and handing it the primitives.
pub const LOAD: u64 = 20_000;
/// A step in which no Lua runs.
pub const STEP: u64 = 50;
/// A few milliseconds.
const SLICE: u64 = 150_000;

/// What one tick may spend on long work. A step is never cut short, so it can be overdrawn.
pub struct Slice {
    left: u64,
}

impl Slice {
    pub fn for_one_tick() -> Self {
        Self { left: SLICE }
    }

    pub fn unlimited() -> Self {
        Self { left: u64::MAX }
    }

    pub fn spend(&mut self, work: u64) {
        self.left = self.left.saturating_sub(work);
    }

    pub fn is_used_up(&self) -> bool {
        self.left == 0
    }
}
