//! The pictures in a game's folder, each shrunk to what a board can show.

mod album;
mod fault;
mod find;
mod shrink;

use std::sync::Arc;

pub use album::{Album, Pictures};
pub use fault::PictureFault;
use serde::{Deserialize, Serialize};

use super::disk::FileStamp;

/// A small PNG or JPEG, the right way up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    bytes: Arc<[u8]>,
    /// Of the bytes, so that pictures are quick to tell apart.
    hash: u64,
}

/// What came of looking for a picture by its name.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PictureFile {
    pub picture: Result<Picture, PictureFault>,
    /// Its size and the time of its last change on the disk, to notice a save without reading it.
    #[serde(skip)]
    stamp: Option<FileStamp>,
}

impl Picture {
    /// From the bytes of a file as a camera or a paint program saved it.
    pub fn decode(bytes: &[u8]) -> Result<Self, PictureFault> {
        shrink::shrunk(bytes)
    }

    /// `None` unless it says that it is small, so that a file full of pictures is quick to open.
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

impl From<Result<Picture, PictureFault>> for PictureFile {
    fn from(picture: Result<Picture, PictureFault>) -> Self {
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

/// Goes by the name alone.
pub fn is_picture(name: &str) -> bool {
    let name = name.to_lowercase();
    // Chrome on Windows saves a JPEG as `.jfif`.
    let endings = [".png", ".jpg", ".jpeg", ".jfif"];
    endings.iter().any(|ending| name.ends_with(ending))
}

/// For a folder whose files are all listed. Those past the limit are not decoded.
pub fn list<Bytes: AsRef<[u8]>>(files: impl Iterator<Item = (String, Bytes)>) -> Arc<Pictures> {
    let mut pictures = Pictures::new();
    for (name, bytes) in files {
        let picture = if pictures.len() < crate::limits::PICTURES {
            Picture::decode(bytes.as_ref())
        } else {
            Err(PictureFault::TooMany)
        };
        pictures.insert(name, picture.into());
    }
    Arc::new(pictures)
}
