//! The protocol as bytes, for an engine that shares no memory with its window.
//!
//! Every message derives its format with serde. Openings, commands and jobs are written whole. News
//! goes through a [`NewsWriter`] and a [`NewsReader`], so that the large parts of a frame are sent
//! only when they change. [`shared`] says how.

pub(super) mod shared;

use std::fmt;

use serde::Serialize;
use serde::de::DeserializeOwned;

use self::shared::RecentValues;
use super::protocol::EngineOutput;

/// Why a message could not be turned into bytes, or back.
#[derive(Debug, PartialEq)]
pub enum WireError {
    /// The message holds something that has no format, such as a path that is not Unicode.
    Unwritable,
    /// The bytes are damaged, or they refer to an earlier message that the reader has missed.
    Unreadable,
}

impl fmt::Display for WireError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Unwritable => "the message cannot be written as bytes",
            Self::Unreadable => "the message is damaged, or an earlier one was missed",
        })
    }
}

impl std::error::Error for WireError {}

/// Writes a message that can be read without any earlier one.
pub fn to_bytes(message: &impl Serialize) -> Result<Vec<u8>, WireError> {
    write(message, &mut RecentValues::default())
}

/// Reads what [`to_bytes`] wrote.
pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, WireError> {
    read(bytes, &mut RecentValues::default())
}

fn write(message: &impl Serialize, recent: &mut RecentValues) -> Result<Vec<u8>, WireError> {
    let written = recent.lend_to(|| postcard::to_stdvec(message));
    written.map_err(|_| WireError::Unwritable)
}

fn read<T: DeserializeOwned>(bytes: &[u8], recent: &mut RecentValues) -> Result<T, WireError> {
    let message = recent.lend_to(|| postcard::from_bytes(bytes));
    message.map_err(|_| WireError::Unreadable)
}

/// Writes one piece of news after another, and leaves out the large values that it has just sent.
#[derive(Default)]
pub struct NewsWriter(RecentValues);

impl NewsWriter {
    pub fn write(&mut self, news: &EngineOutput) -> Result<Vec<u8>, WireError> {
        write(news, &mut self.0)
    }
}

/// Reads the messages of one [`NewsWriter`], all of which it must be given in order.
#[derive(Default)]
pub struct NewsReader(RecentValues);

impl NewsReader {
    pub fn read(&mut self, bytes: &[u8]) -> Result<EngineOutput, WireError> {
        read(bytes, &mut self.0)
    }
}
