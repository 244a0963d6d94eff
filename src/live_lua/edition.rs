//! A recorded run must go as it did, so a mend that changes how scripts go starts a new edition.

use serde::{Deserialize, Serialize};

/// Which set of behaviours a script is run with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edition {
    /// Only for old recordings. `docs/replays.md` lists what differs.
    First,
    #[default]
    Current,
}
