//! Converts pictures to and from the text in a replay file.

use std::collections::BTreeMap;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::source::picture::{Picture, PictureCache, Pictures};

/// The pictures of one version, as a position in [`StoredPictures`] for each name.
pub type PicturePositions = BTreeMap<String, usize>;

/// Every picture of a replay as base64, each held once however many versions have it.
#[derive(Default, Serialize, Deserialize)]
pub struct StoredPictures(Vec<String>);

impl StoredPictures {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A picture that could not be used is left out, and so fails in a replay as it did in the game.
    pub fn add(&mut self, album: &PictureCache) -> PicturePositions {
        let mut positions = PicturePositions::new();
        for (name, picture) in album.usable() {
            let text = STANDARD.encode(picture.bytes());
            let known = self.0.iter().position(|other| *other == text);
            positions.insert(name, known.unwrap_or(self.0.len()));
            if known.is_none() {
                self.0.push(text);
            }
        }
        positions
    }

    /// `None` if any picture is damaged.
    pub fn decode(&self) -> Option<Vec<Picture>> {
        let decode = |text: &String| Picture::already_shrunk(&STANDARD.decode(text).ok()?);
        self.0.iter().map(decode).collect()
    }
}

pub fn album_from(positions: PicturePositions, all: &[Picture]) -> Option<PictureCache> {
    let mut pictures = Pictures::new();
    for (name, position) in positions {
        pictures.insert(name, Ok(all.get(position)?.clone()).into());
    }
    Some(PictureCache::of(pictures))
}
