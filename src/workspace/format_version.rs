//! Reads the version of a stored JSON file before the rest, which a newer format may have changed.

use serde::Deserialize;

/// The one field that every version of every format has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Returns `None` if the bytes are not JSON, or have no version.
pub fn of(json: &[u8]) -> Option<u64> {
    let versioned: Versioned = serde_json::from_slice(json).ok()?;
    Some(versioned.version)
}
