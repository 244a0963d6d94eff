//! Converts a journal to and from the bytes of a replay file. `docs/replays.md` describes the
//! format.

mod keys;
mod pictures;
mod stored;

use std::fmt;

use serde::Deserialize;

use self::stored::StoredReplay;
use super::Journal;
use crate::limits;

const FORMAT: &str = "moonsnake-replay";
const VERSION: u64 = 3;
/// The name of the format is always within this many bytes of the start of a file.
pub const HEADING_BYTES: usize = 100;

/// Why a game cannot be written as a replay file, or a file cannot be read as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    /// The game would make a file that is over the limit.
    TooLong,
    /// The file is over the limit.
    TooBig,
    NotAReplay,
    Damaged,
    Newer {
        version: u64,
    },
}

impl ReplayError {
    /// Says to the user what is wrong with this file, and what to do.
    pub fn sentence(self, file_name: impl fmt::Display) -> String {
        let megabytes = limits::REPLAY_BYTES / (1024 * 1024);
        let limit = format!("the limit for a replay is {megabytes} MB.");
        match self {
            Self::TooLong => format!("This game is too long to record: {limit}"),
            Self::TooBig => format!("`{file_name}` is too big: {limit}"),
            Self::NotAReplay => format!("`{file_name}` is not a Moonsnake replay, or is damaged."),
            Self::Damaged => format!(
                "`{file_name}` is damaged, so the game in it cannot be shown. Ask for another copy."
            ),
            Self::Newer { version } => format!(
                "`{file_name}` comes from a newer Moonsnake: its format is version {version}, \
                 and this one reads up to {VERSION}. Update Moonsnake."
            ),
        }
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLong => out.write_str("the game is too long to record"),
            Self::TooBig => out.write_str("the file is too big"),
            Self::NotAReplay => out.write_str("the file is not a replay"),
            Self::Damaged => out.write_str("the replay is damaged"),
            Self::Newer { version } => write!(out, "the replay has the newer format {version}"),
        }
    }
}

impl std::error::Error for ReplayError {}

/// The fields that every version of the format has.
#[derive(Deserialize)]
struct FormatHeading {
    format: String,
    version: u64,
}

pub fn encode(journal: &Journal) -> Result<Vec<u8>, ReplayError> {
    let stored = StoredReplay::of(journal);
    let mut bytes = serde_json::to_vec_pretty(&stored).expect("plain data can be written");
    bytes.push(b'\n');
    if bytes.len() > limits::REPLAY_BYTES {
        return Err(ReplayError::TooLong);
    }
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<Journal, ReplayError> {
    if bytes.len() > limits::REPLAY_BYTES {
        return Err(ReplayError::TooBig);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let version = match serde_json::from_str::<FormatHeading>(&text) {
        Ok(heading) if heading.format == FORMAT => heading.version,
        _ if looks_like_replay(bytes) => return Err(ReplayError::Damaged),
        _ => return Err(ReplayError::NotAReplay),
    };
    if version > VERSION {
        return Err(ReplayError::Newer { version });
    }
    let stored: StoredReplay = serde_json::from_str(&text).map_err(|_| ReplayError::Damaged)?;
    stored.into_journal().ok_or(ReplayError::Damaged)
}

/// Whether the name of the format is in the first [`HEADING_BYTES`] of a file.
pub fn looks_like_replay(bytes: &[u8]) -> bool {
    let heading = &bytes[..bytes.len().min(HEADING_BYTES)];
    String::from_utf8_lossy(heading).contains(FORMAT)
}
