//! Why a picture cannot be used.

use std::fmt;

use serde::{Deserialize, Serialize};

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
    Unreadable(String),
    /// The file is a picture in this other format.
    OtherFormat(String),
    NotAPicture,
    Damaged,
    TooManyBytes,
    TooManyPixels,
    TooMany,
}

/// The words are meant to follow a sentence that has named the picture.
impl fmt::Display for PictureError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let shown = |name: &str| one_line(name, MAX_NAME);
        match self {
            Self::Missing => write!(
                out,
                "There is no such picture in the game's folder. Drop it on the game to put it there."
            ),
            Self::OtherCapitals(name) => write!(
                out,
                "Capitals matter, and the picture is called \"{}\".",
                shown(name)
            ),
            Self::HiddenEnding(name) => write!(
                out,
                "The picture's whole name is \"{}\". Your computer may hide the last ending.",
                shown(name)
            ),
            Self::OtherEnding(name) => write!(
                out,
                "The picture has another ending. Write \"{}\".",
                shown(name)
            ),
            Self::Misspelt(name) => write!(
                out,
                "There is no such picture. Did you mean \"{}\"?",
                shown(name)
            ),
            Self::OutsideFolder => write!(
                out,
                "A picture must be in the game's folder. Drop it on the game, and write only its name."
            ),
            Self::Unreadable(reason) => write!(out, "The picture cannot be read: {reason}."),
            Self::OtherFormat(format) => write!(
                out,
                "The picture was saved as {}. Open it, and export it as JPEG or PNG.",
                shown(format)
            ),
            Self::NotAPicture => write!(
                out,
                "That is not a picture. Use a PNG or a JPEG, whose name ends in .png, .jpg or .jpeg."
            ),
            Self::Damaged => write!(out, "The picture is damaged. Save or copy it again."),
            Self::TooManyBytes => {
                let limit = limits::PICTURE_BYTES / (1024 * 1024);
                write!(out, "The picture is too big: the limit is {limit} MB.")
            }
            Self::TooManyPixels => {
                let limit = limits::PICTURE_PIXELS / 1_000_000;
                write!(
                    out,
                    "The picture is too big: the limit is {limit} million pixels."
                )
            }
            Self::TooMany => {
                let limit = limits::PICTURES;
                write!(out, "There are too many pictures: the limit is {limit}.")
            }
        }
    }
}

impl std::error::Error for PictureError {}
