//! Why a game cannot be packed or unpacked.

use std::fmt;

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

impl BundleError {
    /// `subject` is what has the fault, as in "This link".
    pub fn sentence(&self, subject: &str) -> String {
        let shown = |name: &str| one_line(name, 60);
        match self {
            Self::NoGame => format!("{subject} holds no Moonsnake game."),
            Self::Cut => format!("{subject} is cut short. Ask for the whole of it again."),
            Self::Damaged => format!("{subject} is damaged. Ask for it again."),
            Self::Newer { version } => format!(
                "{subject} comes from a newer Moonsnake: its format is version {version}. \
                 Update Moonsnake."
            ),
            Self::TooBig => format!(
                "{subject} is too big: the limit for a game is {} MB.",
                limits::GAME_BYTES / (1024 * 1024)
            ),
            Self::TooManyFiles => format!(
                "{subject} has too many files: the limit is {}.",
                limits::GAME_FILES
            ),
            Self::TooBigForLink => format!("{subject} is too big for a link. Download it instead."),
            Self::FileTooBig(name) => format!(
                "{subject} has a file that is too big, `{}`: the limit is {} KB.",
                shown(name),
                limits::FILE_BYTES / 1024
            ),
            Self::BadName(name) => format!(
                "{subject} has a file with a name that cannot be used: `{}`.",
                shown(name)
            ),
            Self::Unreadable(name) => {
                format!(
                    "{subject} has a file that cannot be read: `{}`.",
                    shown(name)
                )
            }
            Self::NoRulesFile => format!("{subject} has no `rules.lua` to start from."),
        }
    }
}

impl fmt::Display for BundleError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.sentence("This game"))
    }
}

impl std::error::Error for BundleError {}
