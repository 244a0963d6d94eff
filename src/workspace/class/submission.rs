//! One pupil's work, and what is left out of a class.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::names::{self, tidy};
use super::{NamedBy, Provenance, PupilIdentity};
use crate::language::{Message, message};
use crate::source::Version;
use crate::workspace::sharing::{Bundle, MAIN_NAME};

/// One pupil's work, with its name, its author and where it came from.
#[derive(Clone, Debug)]
pub struct Submission {
    /// The name of the submission's row. It may be any text.
    pub name: String,
    pub named_by: NamedBy,
    /// The name that the pupil gave to Hand in.
    pub author: Option<String>,
    pub identity: PupilIdentity,
    /// The file or the folder that the work was in, and the line if that is a list.
    pub from: Provenance,
    /// The path of that file or folder, if it is on a disk.
    pub path: Option<PathBuf>,
    /// The work, or a sentence that says why there is none.
    pub work: Result<SubmittedGame, Message>,
    /// Something to put right, which does not stop the work from being marked.
    pub note: Option<Message>,
}

/// The game that a pupil handed in. It has their own files and no others, so it cannot load a
/// classmate's.
#[derive(Clone, Debug)]
pub struct SubmittedGame {
    pub game: Arc<Bundle>,
    pub rules: Arc<Version>,
}

/// A file, a folder or a line that was handed over and is not marked, with the reason.
#[derive(Clone, Debug, PartialEq)]
pub struct Skipped {
    pub from: Provenance,
    pub reason: Message,
}

impl SubmittedGame {
    /// `main_name` is what the pupil called the game's `rules.lua`, and so what problems call it.
    pub fn new(game: Bundle, main_name: &str) -> Self {
        Self {
            rules: Arc::new(game.to_version_called(main_name)),
            game: Arc::new(game),
        }
    }

    pub fn of(game: Bundle) -> Self {
        Self::new(game, MAIN_NAME)
    }

    fn is_empty(&self) -> bool {
        self.rules.main.fault.is_none() && self.rules.main.text.trim().is_empty()
    }
}

impl Submission {
    /// The submission is named by its author, or else by `file_name`.
    pub(super) fn new(
        file_name: &str,
        from: impl Into<Provenance>,
        path: Option<&Path>,
        work: Result<SubmittedGame, Message>,
    ) -> Self {
        let author = work
            .as_ref()
            .ok()
            .and_then(|work| work.game.author.as_deref());
        let author = author.map(tidy).filter(|author| !author.is_empty());
        let (name, named_by) = match &author {
            Some(author) => (author.clone(), NamedBy::Author),
            None => names::from_file(file_name),
        };
        let work = match work {
            Ok(work) if work.is_empty() => {
                Err(message!("class-work-empty", name = &work.rules.main.name))
            }
            other => other,
        };
        Self {
            name,
            named_by,
            author,
            identity: PupilIdentity::default(),
            from: from.into(),
            path: path.map(Path::to_owned),
            work,
            note: None,
        }
    }

    pub(super) fn name_by(&mut self, named_by: NamedBy, name: &str) {
        self.name = tidy(name);
        self.named_by = named_by;
    }

    pub(super) fn add_note(&mut self, sentence: Message) {
        self.note = Some(match self.note.take() {
            Some(earlier) => earlier.then(sentence),
            None => sentence,
        });
    }

    pub fn rules(&self) -> Option<&Arc<Version>> {
        Some(&self.work.as_ref().ok()?.rules)
    }

    /// Whether both have the very same files.
    pub fn has_same_work(&self, other: &Self) -> bool {
        match (&self.work, &other.work) {
            (Ok(one), Ok(other)) => one.game.files() == other.game.files(),
            // A wall that was saved by another release may have only the words.
            (Err(one), Err(other)) => one.in_english() == other.in_english(),
            _ => false,
        }
    }

    /// Whether something says that other work under the same name is another pupil's.
    pub fn is_a_namesakes(&self, other: &Self) -> bool {
        if let Some(is_same_pupil) = self.identity.agrees_with(&other.identity) {
            return !is_same_pupil;
        }
        let authors = self.author.as_ref().zip(other.author.as_ref());
        authors.is_some_and(|(one, other)| !names::is_same_name(one, other))
    }

    /// Returns the author, where that is not who the row is named after.
    pub fn differing_author(&self) -> Option<&str> {
        let author = self.author.as_deref()?;
        (!names::is_form_of(&self.name, author)).then_some(author)
    }

    /// Returns the author, where that is who the row is named after.
    pub fn own_author(&self) -> Option<&str> {
        self.author
            .as_deref()
            .filter(|author| names::is_form_of(&self.name, author))
    }

    pub fn into_skipped(self, reason: Message) -> Skipped {
        Skipped {
            from: self.from,
            reason,
        }
    }
}
