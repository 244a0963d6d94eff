//! The time, in a form that can be written as bytes and that a test can make up.

use std::ops::{Add, AddAssign};
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// A point in time, which never goes backwards. The window and the engine count from the same start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(Duration);

impl Moment {
    /// No moment is earlier, so what is due then is due at once.
    pub const START: Self = Self(Duration::ZERO);

    pub fn now() -> Self {
        Self(since_start())
    }

    /// Returns the time since `earlier`, or zero if that is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }

    pub fn elapsed(self) -> Duration {
        Self::now().since(self)
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0 + time)
    }
}

impl AddAssign<Duration> for Moment {
    fn add_assign(&mut self, time: Duration) {
        self.0 += time;
    }
}

#[cfg(not(target_family = "wasm"))]
pub fn since_start() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed()
}

#[cfg(target_family = "wasm")]
pub fn since_start() -> Duration {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        /// Returns the time by the page's clock, in a Worker too.
        safe fn milliseconds() -> f64;
    }
    Duration::from_secs_f64(milliseconds() / 1000.0)
}
