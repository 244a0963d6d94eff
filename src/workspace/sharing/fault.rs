//! Why a game cannot be packed or unpacked.

use std::fmt;

use crate::language::{Message, message};
use crate::limits;
use crate::text::one_line;

/// Why a game cannot be packed into, or unpacked from, a link, a zip or a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BundleError {
    NoGame,
    Cut,
    Damaged,
    Newer { version: u64 },
    TooBig,
    TooManyFiles,
    TooBigForLink,
    FileTooBig(String),
    BadName(String),
    Unreadable(String),
    NoRulesFile,
}

/// What the message of a [`BundleError`] is about.
#[derive(Clone, Copy)]
pub enum BundleSubject<'a> {
    ThisLink,
    ThisGame,
    ThisFile,
    FileCalled(&'a str),
    GameCalled(&'a str),
}

impl BundleSubject<'_> {
    fn message(self) -> Message {
        match self {
            Self::ThisLink => message!("bundle-this-link"),
            Self::ThisGame => message!("bundle-this-game"),
            Self::ThisFile => message!("bundle-this-file"),
            Self::FileCalled(name) => message!("bundle-file-called", name = shown(name)),
            Self::GameCalled(name) => message!("bundle-game-called", name = shown(name)),
        }
    }
}

impl BundleError {
    pub fn message(&self) -> Message {
        self.message_about(BundleSubject::ThisGame)
    }

    pub fn message_about(&self, subject: BundleSubject) -> Message {
        let subject = subject.message();
        match self {
            Self::NoGame => message!("bundle-no-game", subject),
            Self::Cut => message!("bundle-cut", subject),
            Self::Damaged => message!("bundle-damaged", subject),
            Self::Newer { version } => message!("bundle-newer", subject, version),
            Self::TooBig => {
                let megabytes = limits::GAME_BYTES / (1024 * 1024);
                message!("bundle-too-big", subject, megabytes)
            }
            Self::TooManyFiles => {
                message!("bundle-too-many-files", subject, limit = limits::GAME_FILES)
            }
            Self::TooBigForLink => message!("bundle-too-big-for-link", subject),
            Self::FileTooBig(name) => {
                let kilobytes = limits::FILE_BYTES / 1024;
                message!(
                    "bundle-file-too-big",
                    subject,
                    name = shown(name),
                    kilobytes
                )
            }
            Self::BadName(name) => message!("bundle-bad-name", subject, name = shown(name)),
            Self::Unreadable(name) => message!("bundle-unreadable", subject, name = shown(name)),
            Self::NoRulesFile => message!("bundle-no-rules", subject),
        }
    }
}

/// A name may come from a stranger, and be any text.
pub(super) fn shown(name: &str) -> String {
    one_line(name, 60)
}

impl fmt::Display for BundleError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for BundleError {}
