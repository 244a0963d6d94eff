//! A replay plays as it was recorded, so a mend that changes how games go starts a new edition.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edition {
    /// For replays of version 1. `docs/replays.md` lists what differs.
    First,
    #[default]
    Current,
}
