//! Converts a journal to and from the bytes of a replay file. `docs/replays.md` describes the
//! format.

mod keys;
mod pictures;
mod stored;

use std::fmt;

use serde::Deserialize;

use self::stored::StoredReplay;
use super::Journal;
use crate::language::{Message, message};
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
    pub fn message(self, name: &str) -> Message {
        let megabytes = limits::REPLAY_BYTES / (1024 * 1024);
        match self {
            Self::TooLong => message!("replay-file-too-long", megabytes),
            Self::TooBig => message!("replay-file-too-big", name, megabytes),
            Self::NotAReplay => message!("replay-file-not-a-replay", name),
            Self::Damaged => message!("replay-file-damaged", name),
            Self::Newer { version } => {
                message!("replay-file-newer", name, version, known = VERSION)
            }
        }
    }
}

/// Users are shown [`ReplayError::message`], which names the file.
impl fmt::Display for ReplayError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message("*.replay").fmt(out)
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
