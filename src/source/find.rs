//! Turns what a user typed for RULES into a file or a built-in.

use std::fmt;
use std::path::{Path, PathBuf};

use super::builtin::{self, BuiltIn};
use super::disk;
use crate::language::{Message, message};
use crate::text::nearest;

/// Where the rules that a user asked for were found: in a file, or among the built-ins.
#[derive(Clone, Debug)]
pub enum Location {
    File(PathBuf),
    BuiltIn(&'static BuiltIn),
}

/// Why no rules were found at the path or the name that the user gave.
#[derive(Debug)]
pub enum LocateError {
    HiddenEnding(HiddenEnding),
    Unknown {
        path: PathBuf,
        guess: Option<PathBuf>,
    },
}

/// A file such as `rules.lua.txt`, found where `rules.lua` was wanted. Notepad and TextEdit add an
/// ending of their own, which file managers then hide.
#[derive(Clone, Debug)]
pub struct HiddenEnding {
    wanted: PathBuf,
    found: PathBuf,
}

/// Finds the rules. If nothing was typed, it tries `rules.lua`, then `scripts/rules.lua`, then
/// classic.
pub fn locate(typed: Option<&Path>) -> Result<Location, LocateError> {
    let Some(typed) = typed else {
        for path in [
            PathBuf::from("rules.lua"),
            Path::new("scripts").join("rules.lua"),
        ] {
            if disk::is_file(&path) {
                return Ok(Location::File(path));
            }
            if let Some(hidden) = HiddenEnding::of(&path) {
                return Err(LocateError::HiddenEnding(hidden));
            }
        }
        return Ok(Location::BuiltIn(builtin::classic()));
    };
    let path = if disk::is_folder(typed) {
        typed.join("rules.lua")
    } else {
        typed.to_owned()
    };
    if disk::exists(&path) {
        return Ok(Location::File(path));
    }
    if let Some(hidden) = HiddenEnding::of(&path) {
        return Err(LocateError::HiddenEnding(hidden));
    }
    if let Some(script) = typed.to_str().and_then(builtin::named) {
        return Ok(Location::BuiltIn(script));
    }
    let guess = nearest_path(&path).or_else(|| nearest_built_in(&path));
    Err(LocateError::Unknown { path, guess })
}

impl HiddenEnding {
    pub(super) fn of(wanted: &Path) -> Option<Self> {
        let found = ["txt", "rtf", "docx"]
            .map(|ending| wanted.with_added_extension(ending))
            .into_iter()
            .find(|path| disk::is_file(path))?;
        Some(Self {
            wanted: wanted.to_owned(),
            found,
        })
    }

    pub fn message(&self) -> Message {
        message!(
            "source-hidden-ending",
            wanted = shown(&self.wanted),
            found = shown(&self.found)
        )
    }
}

impl LocateError {
    pub fn message(&self) -> Message {
        match self {
            Self::HiddenEnding(hidden) => hidden.message(),
            Self::Unknown { path, guess } => {
                let sentence = message!("source-unknown", path = shown(path));
                match guess {
                    Some(guess) => {
                        sentence.then(message!("advice-did-you-mean", meant = shown(guess)))
                    }
                    None => sentence,
                }
            }
        }
    }
}

impl fmt::Display for LocateError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for LocateError {}

fn shown(path: &Path) -> String {
    path.display().to_string()
}

fn nearest_built_in(path: &Path) -> Option<PathBuf> {
    if path.components().count() > 1 {
        return None;
    }
    let names = builtin::all().iter().map(|script| script.name);
    nearest(path.file_stem()?.to_str()?, names).map(PathBuf::from)
}

/// Guesses the path that was meant, by correcting each part that does not exist.
fn nearest_path(path: &Path) -> Option<PathBuf> {
    let mut corrected = PathBuf::new();
    for part in path.components() {
        if disk::exists(&corrected.join(part)) {
            corrected.push(part);
            continue;
        }
        let entries = disk::entries(&Path::new(".").join(&corrected));
        let mut names: Vec<String> = entries
            .filter(|entry| {
                disk::is_folder(&entry.path()) || entry.path().extension() == Some("lua".as_ref())
            })
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect();
        names.sort();
        let word = part.as_os_str().to_string_lossy();
        let by_stem = names
            .iter()
            .find(|name| name.strip_suffix(".lua") == Some(&word));
        corrected.push(by_stem.or_else(|| nearest(&word, &names))?);
    }
    (disk::is_file(&corrected) || disk::is_file(&corrected.join("rules.lua"))).then_some(corrected)
}
