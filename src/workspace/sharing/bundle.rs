//! All the files of one game, under names that are safe to write on any system.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{BundleError, archive};
use crate::limits;
pub use crate::source::picture::is_picture;
use crate::source::{Folder, SourceFile, Version, picture};
use crate::text::is_harmful;

pub const MAIN_NAME: &str = "rules.lua";
const MAX_NAME: usize = 200;

/// The name and the bytes of a file that is dropped, picked or downloaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// All the files of one game as bytes, ready to be shared or to be written to a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bundle {
    /// What its owner calls the game. It may be any text.
    pub name: String,
    /// The pupil who has handed the game in. Only Hand in sets this.
    pub author: Option<String>,
    /// The files, by their paths within the game's folder, with `/` between the parts.
    files: BTreeMap<String, Vec<u8>>,
}

impl Bundle {
    /// This is the only way to make a bundle, so every one has rules, safe names and a size within
    /// the limits.
    pub fn new(name: &str, files: BTreeMap<String, Vec<u8>>) -> Result<Self, BundleError> {
        if files.len() > limits::GAME_FILES {
            return Err(BundleError::TooManyFiles);
        }
        if files.values().map(Vec::len).sum::<usize>() > limits::GAME_BYTES {
            return Err(BundleError::TooBig);
        }
        for (name, bytes) in &files {
            if !is_safe_name(name) || !(is_lua(name) || is_picture(name)) {
                return Err(BundleError::BadName(name.clone()));
            }
            if is_lua(name) && bytes.len() > limits::FILE_BYTES {
                return Err(BundleError::FileTooBig(name.clone()));
            }
        }
        if !files.contains_key(MAIN_NAME) {
            return Err(BundleError::NoRulesFile);
        }
        let name = name.to_owned();
        Ok(Self {
            name,
            author: None,
            files,
        })
    }

    pub fn files(&self) -> &BTreeMap<String, Vec<u8>> {
        &self.files
    }

    pub fn rules(&self) -> &[u8] {
        &self.files[MAIN_NAME]
    }

    pub fn leave_out(&mut self, pictures: &BTreeSet<String>) {
        self.files.retain(|name, _| !pictures.contains(name));
    }

    /// Returns a `.lua` for a game of one file, and else a `.zip`. Only a zip can say who its
    /// author is.
    pub fn to_download(&self, stem: &str) -> NamedFile {
        let (ending, bytes) = match (self.files.len(), &self.author) {
            (1, None) => ("lua", self.rules().to_vec()),
            _ => ("zip", archive::pack(self)),
        };
        let name = format!("{stem}.{ending}");
        NamedFile { name, bytes }
    }

    /// Returns a version that plays the game without its being stored anywhere.
    pub fn to_version(&self) -> Version {
        self.to_version_called(MAIN_NAME)
    }

    /// Does as [`Self::to_version`] does, with another name for the `rules.lua`.
    pub fn to_version_called(&self, main_name: &str) -> Version {
        let mut sources = BTreeMap::new();
        for (name, bytes) in &self.files {
            if is_lua(name) && name != MAIN_NAME {
                sources.insert(name.clone(), Arc::new(SourceFile::decode(name, bytes)));
            }
        }
        let pictures = self.files.iter().filter(|(name, _)| is_picture(name));
        let pictures = pictures.map(|(name, bytes)| (name.clone(), bytes));
        let main = Arc::new(SourceFile::decode(main_name, self.rules()));
        sources.insert(main_name.to_owned(), main.clone());
        Version {
            folder: Folder::Listed {
                files: Arc::new(sources),
                pictures: picture::list(pictures),
            },
            ..Version::around(main)
        }
    }
}

pub fn is_lua(name: &str) -> bool {
    name.ends_with(".lua")
}

/// Whether a path from a stranger stays within a folder on every system, and is not among the
/// hidden files that editors obey.
pub fn is_safe_name(name: &str) -> bool {
    name.len() <= MAX_NAME && name.split('/').all(is_safe_part)
}

fn is_safe_part(part: &str) -> bool {
    let is_forbidden = |character: char| is_harmful(character) || r#"\:*?"<>|"#.contains(character);
    !part.is_empty()
        && !part.starts_with('.')
        && !part.ends_with(['.', ' '])
        && !part.contains(is_forbidden)
        && !is_device(part)
}

/// On Windows these are devices in every folder, whatever their ending.
fn is_device(part: &str) -> bool {
    let stem = part.split('.').next().unwrap_or(part);
    let stem = stem.trim_end().to_lowercase();
    let is_port = |kind: &str| {
        let number = stem.strip_prefix(kind).unwrap_or_default();
        number.chars().count() == 1 && number.chars().all(char::is_numeric)
    };
    let devices = ["con", "conin$", "conout$", "prn", "aux", "nul"];
    devices.contains(&stem.as_str()) || is_port("com") || is_port("lpt")
}
