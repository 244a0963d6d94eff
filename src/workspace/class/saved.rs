//! The wall as it is kept between runs: its goals and its work, in one file. Marks are not kept,
//! since they are worked out again.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::{NamedBy, Provenance, PupilIdentity, Skipped, Submission, SubmittedGame};
use crate::language::{Message, message};
use crate::source::{Origin, SourceFile};
use crate::workspace::sharing::Bundle;
use crate::workspace::{Store, WriteError, format_version};

const FORMAT_VERSION: u64 = 1;
/// This many bytes hold the version and the revision, which come first in the file.
const HEADING_BYTES: usize = 48;

/// A submission on the teacher's wall, with the name that it first had.
#[derive(Clone)]
pub struct WallEntry {
    pub submission: Submission,
    /// The name that the work came under, which a teacher may have changed since.
    pub first_name: String,
}

impl WallEntry {
    pub fn new(submission: Submission) -> Self {
        Self {
            first_name: submission.name.clone(),
            submission,
        }
    }
}

/// The goals and the work on the teacher's wall, as they are kept between runs.
#[derive(Clone, Default)]
pub struct SavedWall {
    pub goals: Option<Arc<SourceFile>>,
    pub cards: Vec<WallEntry>,
    pub skipped: Vec<Skipped>,
    pub has_league: bool,
}

/// The file that holds the teacher's wall, as this window last saw it. Another window may write it
/// too.
#[derive(Default)]
pub struct WallFile {
    /// The file's first bytes, which differ after every write. They are empty if there is no file.
    heading: Vec<u8>,
    /// Whether the file must not be written, because it is from a newer Moonsnake or cannot be set
    /// aside.
    is_left_alone: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredWall {
    version: u64,
    revision: u32,
    goals: Option<StoredGoals>,
    cards: Vec<StoredCard>,
    skipped: Vec<StoredSkipped>,
    has_league: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredGoals {
    name: String,
    text: String,
    path: Option<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct StoredCard {
    name: String,
    first_name: String,
    named_by: NamedBy,
    author: Option<String>,
    identity: PupilIdentity,
    from: String,
    line: Option<usize>,
    note: Option<StoredSentence>,
    #[serde(flatten)]
    work: StoredWork,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredWork {
    /// The files are in base64, so that one which is not text gives the same problem again.
    Game {
        main: String,
        files: BTreeMap<String, String>,
    },
    Unreadable {
        problem: StoredSentence,
    },
}

#[derive(Serialize, Deserialize)]
struct StoredSkipped {
    from: String,
    line: Option<usize>,
    reason: StoredSentence,
}

/// A sentence as its English, with the message that lets it be read in any language. A later
/// release may have renamed or reworded that message, and the English is then shown.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredSentence {
    WithMessage {
        english: String,
        /// This is any JSON, so that a message of another shape does not make the wall damaged.
        message: serde_json::Value,
    },
    Text(String),
}

fn path(store: &dyn Store) -> PathBuf {
    store.data_folder().join("wall.json")
}

impl WallFile {
    /// Returns the wall, if the file has changed since it was last read or written here. Fails with
    /// a sentence for the teacher.
    pub fn read_if_changed(&mut self, store: &dyn Store) -> Result<Option<SavedWall>, Message> {
        let heading = store.read(&path(store), HEADING_BYTES).unwrap_or_default();
        if heading == self.heading {
            return Ok(None);
        }
        *self = Self {
            heading,
            is_left_alone: false,
        };
        let bytes = match store.read(&path(store), usize::MAX) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Ok(Some(SavedWall::default()));
            }
            read => read.unwrap_or_default(),
        };
        if format_version::of(&bytes) > Some(FORMAT_VERSION) {
            self.is_left_alone = true;
            return Err(message!("wall-file-newer"));
        }
        let stored: Option<StoredWall> = serde_json::from_slice(&bytes).ok();
        match stored.and_then(StoredWall::into_wall) {
            Some(wall) => Ok(Some(wall)),
            None => Err(self.set_aside(store)),
        }
    }

    fn set_aside(&mut self, store: &dyn Store) -> Message {
        let place = store.unused_path(store.data_folder(), "wall-damaged", ".json");
        if store.rename(&path(store), &place).is_err() {
            self.is_left_alone = true;
            return message!("wall-file-unreadable");
        }
        self.heading.clear();
        message!("wall-file-set-aside", path = place.display().to_string())
    }

    pub fn write(&mut self, store: &dyn Store, wall: &SavedWall) -> Result<(), WriteError> {
        if self.is_left_alone {
            return Ok(());
        }
        let bytes = serde_json::to_vec(&StoredWall::of(wall)).expect("a wall is plain data");
        let path = path(store);
        store
            .replace(&path, &bytes)
            .map_err(|error| WriteError::new(&path, error))?;
        self.heading = bytes[..HEADING_BYTES.min(bytes.len())].to_vec();
        Ok(())
    }
}

impl StoredWall {
    fn of(wall: &SavedWall) -> Self {
        let goals = wall.goals.as_ref().map(|goals| StoredGoals {
            name: goals.name.clone(),
            text: goals.text.clone(),
            // JSON cannot hold a path that is not text.
            path: goals
                .path()
                .and_then(|path| path.to_str())
                .map(PathBuf::from),
        });
        Self {
            version: FORMAT_VERSION,
            revision: rand::random(),
            goals,
            cards: wall.cards.iter().map(StoredCard::of).collect(),
            skipped: wall.skipped.iter().map(StoredSkipped::of).collect(),
            has_league: wall.has_league,
        }
    }

    fn into_wall(self) -> Option<SavedWall> {
        let goals = self.goals.map(|goals| {
            let origin = goals.path.map_or(Origin::Recorded, Origin::Stored);
            Arc::new(SourceFile::new(goals.name, &goals.text).with_origin(origin))
        });
        let cards = self.cards.into_iter().map(StoredCard::into_pinned);
        Some(SavedWall {
            goals,
            cards: cards.collect::<Option<_>>()?,
            skipped: self
                .skipped
                .into_iter()
                .map(StoredSkipped::into_skipped)
                .collect(),
            has_league: self.has_league,
        })
    }
}

impl StoredCard {
    fn of(
        WallEntry {
            submission,
            first_name,
        }: &WallEntry,
    ) -> Self {
        let work = match &submission.work {
            Ok(work) => StoredWork::Game {
                main: work.rules.main.name.clone(),
                files: (work.game.files().iter())
                    .map(|(name, bytes)| (name.clone(), STANDARD.encode(bytes)))
                    .collect(),
            },
            Err(problem) => StoredWork::Unreadable {
                problem: StoredSentence::of(problem),
            },
        };
        Self {
            name: submission.name.clone(),
            first_name: first_name.clone(),
            named_by: submission.named_by,
            author: submission.author.clone(),
            identity: submission.identity.clone(),
            from: submission.from.path.clone(),
            line: submission.from.line,
            note: submission.note.as_ref().map(StoredSentence::of),
            work,
        }
    }

    fn into_pinned(self) -> Option<WallEntry> {
        let work = match self.work {
            StoredWork::Game { main, files } => {
                let decoded = |(name, text)| Some((name, STANDARD.decode::<String>(text).ok()?));
                let files = files.into_iter().map(decoded).collect::<Option<_>>()?;
                Ok(SubmittedGame::new(Bundle::new("", files).ok()?, &main))
            }
            StoredWork::Unreadable { problem } => Err(problem.into_message()),
        };
        let submission = Submission {
            name: self.name,
            named_by: self.named_by,
            author: self.author,
            identity: self.identity,
            from: Provenance {
                path: self.from,
                line: self.line,
            },
            path: None,
            work,
            note: self.note.map(StoredSentence::into_message),
        };
        Some(WallEntry {
            submission,
            first_name: self.first_name,
        })
    }
}

impl StoredSkipped {
    fn of(Skipped { from, reason }: &Skipped) -> Self {
        Self {
            from: from.path.clone(),
            line: from.line,
            reason: StoredSentence::of(reason),
        }
    }

    fn into_skipped(self) -> Skipped {
        Skipped {
            from: Provenance {
                path: self.from,
                line: self.line,
            },
            reason: self.reason.into_message(),
        }
    }
}

impl StoredSentence {
    fn of(message: &Message) -> Self {
        Self::WithMessage {
            english: message.in_english(),
            message: serde_json::to_value(message).expect("a message is plain data"),
        }
    }

    fn into_message(self) -> Message {
        match self {
            Self::WithMessage { english, message } => match Message::deserialize(message) {
                Ok(message) if message.in_english() == english => message,
                _ => english.into(),
            },
            Self::Text(text) => text.into(),
        }
    }
}
