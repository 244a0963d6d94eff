//! What can be shown in place of a shape.

use serde::{Deserialize, Serialize};

use super::{Color, Text, emoji};
use crate::limits;

/// An emoji, pixel art or a picture file, shown in place of a shape. Each variant holds the text
/// that the rules gave.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Image {
    /// The emoji itself, or its name.
    Emoji(Text),
    Pixels(PixelArt),
    /// A file's path within the game's folder.
    Picture(Text),
}

/// A small image that is written as rows of letters, each of which is a pixel.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PixelArt(Text);

/// The colour of one pixel of [`PixelArt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pixel {
    Clear,
    /// The colour of whatever has the image.
    Own,
    Fixed(Color),
}

/// Why a text cannot be read as an [`Image`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageError {
    NotAnImage,
    UnknownPixel { row: usize, letter: char },
    TooManyPixels,
}

/// The letters of pixel art, and their colours.
pub const PALETTE: &[(char, &str, Color)] = &[
    ('r', "red", Color::hex(0xef4444)),
    ('o', "orange", Color::hex(0xfb923c)),
    ('y', "yellow", Color::hex(0xfde047)),
    ('g', "green", Color::hex(0x22c55e)),
    ('c', "cyan", Color::hex(0x67e8f9)),
    ('b', "blue", Color::hex(0x3b82f6)),
    ('v', "violet", Color::hex(0xa855f7)),
    ('p', "pink", Color::hex(0xf9a8d4)),
    ('n', "brown", Color::hex(0x92400e)),
    ('s', "silver", Color::hex(0x9ca3af)),
    ('k', "black", Color::hex(0x0b0f19)),
    ('w', "white", Color::hex(0xffffff)),
];

impl Image {
    pub fn parse(written: &str) -> Result<Self, ImageError> {
        if written.contains('\n') {
            return PixelArt::parse(written).map(Self::Pixels);
        }
        let written = written.trim();
        match emoji::find(written) {
            Some(_) => Ok(Self::Emoji(written.into())),
            None if is_file_name(written) => Ok(Self::Picture(plain_path(written))),
            None => Err(ImageError::NotAnImage),
        }
    }

    pub fn written(&self) -> &str {
        match self {
            Self::Emoji(text) | Self::Picture(text) | Self::Pixels(PixelArt(text)) => text,
        }
    }
}

fn is_file_name(written: &str) -> bool {
    let (_, ending) = written.rsplit_once('.').unwrap_or_default();
    ending.len() > 2 && ending.chars().all(char::is_alphanumeric)
}

/// Spells a path in the same way on every system.
fn plain_path(written: &str) -> Text {
    written.replace('\\', "/").trim_start_matches("./").into()
}

impl PixelArt {
    fn parse(written: &str) -> Result<Self, ImageError> {
        let rows = crate::text::rows(written);
        if rows.is_empty() {
            return Err(ImageError::NotAnImage);
        }
        let is_too_wide = |row: &&str| row.chars().count() > limits::PIXEL_ART_SIDE;
        if rows.len() > limits::PIXEL_ART_SIDE || rows.iter().any(is_too_wide) {
            return Err(ImageError::TooManyPixels);
        }
        for (row, letters) in (1..).zip(&rows) {
            if let Some(letter) = letters.chars().find(|&letter| Pixel::of(letter).is_none()) {
                return Err(ImageError::UnknownPixel { row, letter });
            }
        }
        Ok(Self(written.into()))
    }

    /// A row that is shorter than the others is clear from there on.
    pub fn rows(&self) -> Vec<Vec<Pixel>> {
        let pixels = |row: &str| row.chars().filter_map(Pixel::of).collect();
        crate::text::rows(&self.0).into_iter().map(pixels).collect()
    }
}

impl Pixel {
    pub fn of(letter: char) -> Option<Self> {
        match letter.to_ascii_lowercase() {
            '.' | ' ' => Some(Self::Clear),
            '#' | 'x' => Some(Self::Own),
            letter => {
                let (_, _, color) = PALETTE.iter().find(|(known, ..)| *known == letter)?;
                Some(Self::Fixed(*color))
            }
        }
    }
}
