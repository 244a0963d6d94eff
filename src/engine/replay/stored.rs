//! Defines the JSON of a replay file, and converts it to and from a journal.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::keys::StoredKeys;
use super::pictures::{self, PicturePositions, StoredPictures};
use super::{FORMAT, VERSION};
use crate::engine::{Journal, kept_json};
use crate::game::Edition;
use crate::source::picture::Picture;
use crate::source::{Folder, GuestBot, Origin, SourceFile, Version, builtin};

const CHECK_DIGITS: usize = 4;

/// A journal in the form that a replay file has. A new kind of input needs one more field here,
/// which older files will lack.
#[derive(Serialize, Deserialize)]
pub struct StoredReplay {
    format: String,
    version: u64,
    /// Version 1 of the format has no edition.
    edition: Option<u64>,
    seed: u64,
    #[serde(default, skip_serializing_if = "kept_json::JsonObject::is_empty")]
    kept: kept_json::JsonObject,
    #[serde(flatten)]
    keys: StoredKeys,
    checks: String,
    rules: Vec<StoredVersion>,
    files: Vec<StoredFile>,
    #[serde(default, skip_serializing_if = "StoredPictures::is_empty")]
    pictures: StoredPictures,
}

/// One version of the rules, in which each file is a position in [`StoredReplay::files`].
#[derive(Serialize, Deserialize)]
struct StoredVersion {
    step: u64,
    main: usize,
    required: BTreeMap<String, Option<usize>>,
    added: Vec<String>,
    muted: BTreeSet<String>,
    /// Each guest bot's name and files.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    bots: Vec<(String, StoredVersion)>,
    #[serde(default, skip_serializing_if = "PicturePositions::is_empty")]
    pictures: PicturePositions,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    name: String,
    /// Version 1 of the format lacks this, and there the file's name decides.
    built_in: Option<bool>,
    text: String,
}

impl StoredReplay {
    pub fn of(journal: &Journal) -> Self {
        let mut files = FileList::default();
        let mut pictures = StoredPictures::default();
        let rules = (journal.versions.iter())
            .map(|(step, version)| StoredVersion::of(*step, version, &mut files, &mut pictures))
            .collect();
        let checks = journal.checks.iter();
        let keys = StoredKeys::of(&journal.inputs);
        Self {
            format: FORMAT.into(),
            // An older Moonsnake can then open any replay that it could have made.
            version: if keys.needs_version_3() { VERSION } else { 2 },
            edition: Some(match journal.edition {
                Edition::First => 1,
                Edition::Current => 2,
            }),
            seed: journal.seed,
            kept: kept_json::write(&journal.kept),
            keys,
            checks: checks
                .map(|check| format!("{check:0CHECK_DIGITS$x}"))
                .collect(),
            rules,
            files: files.files,
            pictures,
        }
    }

    /// `None` if the fields do not fit each other.
    pub fn into_journal(self) -> Option<Journal> {
        let edition = match (self.version, self.edition) {
            (1, None) | (2 | 3, Some(1)) => Edition::First,
            (2 | 3, Some(2)) => Edition::Current,
            _ => return None,
        };
        let files: Vec<_> = self.files.iter().map(StoredFile::to_source).collect();
        let pictures = self.pictures.decode()?;
        let versions = (self.rules.into_iter())
            .map(|stored| Some((stored.step, stored.into_version(&files, &pictures)?)))
            .collect::<Option<_>>()?;
        let journal = Journal {
            seed: self.seed,
            kept: Arc::new(kept_json::read(&self.kept)?),
            edition,
            versions,
            inputs: self.keys.to_inputs()?,
            checks: checks_from(&self.checks)?,
        };
        let save_steps: Vec<u64> = journal.versions.iter().map(|(step, _)| *step).collect();
        let is_whole = journal.checks.len() <= journal.inputs.len()
            && *save_steps.first()? == 0
            && *save_steps.last()? <= journal.steps()
            && save_steps.is_sorted_by(|earlier, later| earlier < later);
        is_whole.then_some(journal)
    }
}

fn checks_from(digits: &str) -> Option<Vec<u16>> {
    let check = |start| {
        let digits = digits.get(start..start + CHECK_DIGITS)?;
        u16::from_str_radix(digits, 16).ok()
    };
    (0..digits.len()).step_by(CHECK_DIGITS).map(check).collect()
}

impl StoredVersion {
    fn of<'a>(
        step: u64,
        version: &'a Version,
        files: &mut FileList<'a>,
        pictures: &mut StoredPictures,
    ) -> Self {
        let main = files.position_of(&version.main);
        let mut required = BTreeMap::new();
        for (name, file) in &version.required {
            let position = match file {
                Some(file) if file.fault.is_none() => Some(files.position_of(file)),
                // A file that could not be read fails in a replay as it did in the game.
                _ => None,
            };
            required.insert(name.clone(), position);
        }
        Self {
            step,
            main,
            required,
            bots: (version.bots.iter())
                .map(|bot| {
                    (
                        bot.name.clone(),
                        Self::of(step, &bot.files, files, pictures),
                    )
                })
                .collect(),
            added: version.added.clone(),
            muted: version.muted.clone(),
            pictures: pictures.add(&version.pictures),
        }
    }

    fn into_version(
        self,
        files: &[Arc<SourceFile>],
        all_pictures: &[Picture],
    ) -> Option<Arc<Version>> {
        let mut required = BTreeMap::new();
        for (name, position) in self.required {
            let file = match position {
                Some(position) => Some(files.get(position)?.clone()),
                None => None,
            };
            required.insert(name, file);
        }
        let mut bots = Vec::new();
        for (name, stored) in self.bots {
            let files = stored.into_version(files, all_pictures)?;
            bots.push(GuestBot { name, files });
        }
        Some(Arc::new(Version {
            bots,
            main: files.get(self.main)?.clone(),
            folder: Folder::None,
            required,
            added: self.added,
            muted: self.muted,
            pictures: pictures::album_from(self.pictures, all_pictures)?,
        }))
    }
}

impl StoredFile {
    fn to_source(&self) -> Arc<SourceFile> {
        let is_named_as_built_in = self.name.starts_with(builtin::FOLDER);
        let origin = if self.built_in.unwrap_or(is_named_as_built_in) {
            Origin::BuiltIn
        } else {
            Origin::Recorded
        };
        Arc::new(SourceFile::new(&self.name, &self.text).with_origin(origin))
    }
}

/// Holds each file once, however many versions have it.
#[derive(Default)]
struct FileList<'a> {
    files: Vec<StoredFile>,
    positions: BTreeMap<(&'a str, bool, &'a str), usize>,
}

impl<'a> FileList<'a> {
    fn position_of(&mut self, file: &'a SourceFile) -> usize {
        let key = (file.name.as_str(), file.is_built_in(), file.text.as_str());
        *self.positions.entry(key).or_insert_with(|| {
            self.files.push(StoredFile {
                name: file.name.clone(),
                built_in: Some(file.is_built_in()),
                text: file.text.clone(),
            });
            self.files.len() - 1
        })
    }
}
