//! The protocol as bytes, for an engine that shares no memory with its window.
//!
//! Openings, commands and jobs are written whole. News goes through a [`NewsWriter`] and a
//! [`NewsReader`], so that the large parts of a frame are sent only when they change.

mod frame;
mod recent;
mod view;
pub(super) mod views;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::frame::{FrameParts, WireFrame};
use super::protocol::{JobResult, News, Notice};

#[derive(Debug, PartialEq)]
pub enum WireError {
    /// As for a path that is not Unicode.
    Unwritable,
    Damaged,
    /// The reader has missed some of what its writer wrote.
    OutOfStep,
}

pub fn to_bytes(message: &impl Serialize) -> Result<Vec<u8>, WireError> {
    postcard::to_stdvec(message).map_err(|_| WireError::Unwritable)
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, WireError> {
    postcard::from_bytes(bytes).map_err(|_| WireError::Damaged)
}

#[derive(Serialize, Deserialize)]
struct WireNews {
    frame: Option<WireFrame>,
    notices: Vec<Notice>,
    results: Vec<JobResult>,
}

#[derive(Default)]
pub struct NewsWriter(FrameParts);

impl NewsWriter {
    pub fn write(&mut self, news: News) -> Result<Vec<u8>, WireError> {
        to_bytes(&WireNews {
            frame: news.frame.map(|frame| self.0.pack(frame)),
            notices: news.notices,
            results: news.results,
        })
    }
}

/// It must be given all that one writer wrote, in order.
#[derive(Default)]
pub struct NewsReader(FrameParts);

impl NewsReader {
    pub fn read(&mut self, bytes: &[u8]) -> Result<News, WireError> {
        let news: WireNews = from_bytes(bytes)?;
        Ok(News {
            frame: news.frame.map(|frame| self.0.unpack(frame)).transpose()?,
            notices: news.notices,
            results: news.results,
        })
    }
}
