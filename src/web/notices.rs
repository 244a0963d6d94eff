//! What the page's JavaScript has to tell the user, and the words for it.

use std::error::Error;
use std::fmt;

use serde::Deserialize;

use crate::language::{Message, message};

/// Something that has happened in the browser, outside the app.
#[derive(Deserialize)]
#[serde(tag = "about")]
pub enum BrowserNotice {
    TooMuchAtOnce { files: u32, megabytes: u32 },
    UnreadableFiles,
    DownloadInFrame { name: String },
    NotCopied,
    NotPasted,
}

impl BrowserNotice {
    pub fn message(self) -> Message {
        match self {
            Self::TooMuchAtOnce { files, megabytes } => {
                message!("browser-too-much-at-once", files, megabytes)
            }
            Self::UnreadableFiles => message!("browser-unreadable-files"),
            Self::DownloadInFrame { name } => message!("browser-download-in-frame", name),
            Self::NotCopied => message!("browser-not-copied"),
            Self::NotPasted => message!("browser-not-pasted"),
        }
    }
}

/// Why the browser has not stored a file.
#[derive(Debug, Deserialize)]
pub enum StorageError {
    Full,
    NewerVersion,
    Forbidden,
}

impl fmt::Display for StorageError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let reason = match self {
            Self::Full => message!("browser-storage-full"),
            Self::NewerVersion => message!("browser-storage-newer-version"),
            Self::Forbidden => message!("browser-storage-forbidden"),
        };
        reason.fmt(out)
    }
}

impl Error for StorageError {}
