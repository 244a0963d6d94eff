//! Why a picture cannot be used.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::language::{Message, message};
use crate::limits;
use crate::text::one_line;

const MAX_NAME: usize = 60;

/// Why a picture that the rules name cannot be shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureError {
    Missing,
    /// Each of these four has the name of the file that is there in its place.
    OtherCapitals(String),
    HiddenEnding(String),
    OtherEnding(String),
    Misspelt(String),
    OutsideFolder,
    /// The file cannot be read, for the reason that the system gave.
    Unreadable(Message),
    /// The file is a picture in this other format.
    OtherFormat(String),
    NotAPicture,
    Damaged,
    TooManyBytes,
    TooManyPixels,
    TooMany,
}

impl PictureError {
    /// The words are meant to follow a sentence that has named the picture.
    pub fn message(&self) -> Message {
        let shown = |name: &str| one_line(name, MAX_NAME);
        match self {
            Self::Missing => message!("bad-picture-missing"),
            Self::OtherCapitals(name) => message!("bad-picture-capitals", name = shown(name)),
            Self::HiddenEnding(name) => message!("bad-picture-hidden-ending", name = shown(name)),
            Self::OtherEnding(name) => message!("bad-picture-other-ending", name = shown(name)),
            Self::Misspelt(name) => message!("bad-picture-misspelt", name = shown(name)),
            Self::OutsideFolder => message!("bad-picture-outside-folder"),
            Self::Unreadable(reason) => message!("bad-picture-unreadable", reason),
            Self::OtherFormat(format) => {
                message!("bad-picture-other-format", format = shown(format))
            }
            Self::NotAPicture => message!("bad-picture-not-a-picture"),
            Self::Damaged => message!("bad-picture-damaged"),
            Self::TooManyBytes => {
                let limit = limits::PICTURE_BYTES / (1024 * 1024);
                message!("bad-picture-too-many-bytes", limit)
            }
            Self::TooManyPixels => {
                let limit = limits::PICTURE_PIXELS / 1_000_000;
                message!("bad-picture-too-many-pixels", limit)
            }
            Self::TooMany => {
                let limit = limits::PICTURES;
                message!("bad-picture-too-many", limit)
            }
        }
    }
}

impl fmt::Display for PictureError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for PictureError {}
