//! The pictures in a game's folder, each shrunk to what a board can show.

mod album;
mod fault;
mod find;
mod shrink;

use std::sync::Arc;

pub use album::{PictureCache, Pictures};
pub use fault::PictureError;
use serde::{Deserialize, Serialize};

use super::disk::FileStamp;

/// A small PNG or JPEG, the right way up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    bytes: Arc<[u8]>,
    /// A hash of the bytes, so that pictures are quick to tell apart.
    hash: u64,
}

/// The result of looking for a picture by its name: the picture, or why there is none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PictureFile {
    pub picture: Result<Picture, PictureError>,
    /// The stamp that the file had on the disk when it was read.
    #[serde(skip)]
    stamp: Option<FileStamp>,
}

impl Picture {
    /// Decodes and shrinks a file as a camera or a paint program saved it.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        shrink::shrunk(bytes)
    }

    /// Takes a small picture without decoding it, so that a file full of pictures is quick to open.
    /// Returns `None` if its header says that it is not small.
    pub fn already_shrunk(bytes: &[u8]) -> Option<Self> {
        shrink::is_small(bytes).then(|| Self::of(bytes))
    }

    fn of(small: &[u8]) -> Self {
        Self {
            bytes: small.into(),
            hash: shrink::hash_of(small),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash
    }
}

impl Eq for Picture {}

impl std::hash::Hash for Picture {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}

impl From<Result<Picture, PictureError>> for PictureFile {
    fn from(picture: Result<Picture, PictureError>) -> Self {
        Self {
            picture,
            stamp: None,
        }
    }
}

impl PartialEq for PictureFile {
    fn eq(&self, other: &Self) -> bool {
        self.picture == other.picture
    }
}

/// Whether a file's name has the ending of a PNG or a JPEG.
pub fn is_picture(name: &str) -> bool {
    let name = name.to_lowercase();
    // Chrome on Windows saves a JPEG as `.jfif`.
    let endings = [".png", ".jpg", ".jpeg", ".jfif"];
    endings.iter().any(|ending| name.ends_with(ending))
}

/// Decodes the pictures of a [`Folder::Listed`](super::Folder::Listed). Those past the limit are
/// not decoded.
pub fn list<Bytes: AsRef<[u8]>>(files: impl Iterator<Item = (String, Bytes)>) -> Arc<Pictures> {
    let mut pictures = Pictures::new();
    for (name, bytes) in files {
        let picture = if pictures.len() < crate::limits::PICTURES {
            Picture::decode(bytes.as_ref())
        } else {
            Err(PictureError::TooMany)
        };
        pictures.insert(name, picture.into());
    }
    Arc::new(pictures)
}
