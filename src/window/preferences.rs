//! The player's settings, and their file. `docs/formats.md` describes it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::keys::Keys;
use crate::disk;

const VERSION: u64 = 1;
pub const CODE_SIZES: std::ops::RangeInclusive<u8> = 11..=41;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    version: u64,
    pub sound: bool,
    pub less_motion: bool,
    pub code_size: u8,
    pub keys: Keys,
    /// `None` where the file that is there must be left alone.
    #[serde(skip)]
    path: Option<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: VERSION,
            sound: true,
            less_motion: false,
            code_size: 15,
            keys: Keys::default(),
            path: None,
        }
    }
}

impl Preferences {
    /// Never fails. The text says why the usual settings are in use, if that needs saying.
    pub fn open(data_folder: &Path) -> (Self, Option<String>) {
        let path = data_folder.join("settings.json");
        let usual = |path| Self {
            path,
            ..Self::default()
        };
        let Ok(bytes) = fs::read(&path) else {
            return (usual((!path.exists()).then_some(path)), None);
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let version = serde_json::from_str::<serde_json::Value>(&text)
            .ok()
            .and_then(|it| it["version"].as_u64());
        if version > Some(VERSION) {
            return (
                usual(None),
                Some(
                    "The settings are from a newer Moonsnake, so they are left as they are and not used."
                        .into(),
                ),
            );
        }
        match serde_json::from_str::<Self>(&text)
            .ok()
            .filter(|it| version.is_some() && CODE_SIZES.contains(&it.code_size))
        {
            Some(stored) => (
                Self {
                    path: Some(path),
                    ..stored
                },
                None,
            ),
            None => {
                let aside = disk::unused(data_folder, "settings-damaged", ".json");
                match fs::rename(&path, &aside) {
                    Ok(()) => (
                        usual(Some(path)),
                        Some(format!(
                            "The settings were damaged, and are set aside as {}",
                            aside.display()
                        )),
                    ),
                    Err(_) => (
                        usual(None),
                        Some(format!(
                            "The settings in {} are damaged, and are not used.",
                            path.display()
                        )),
                    ),
                }
            }
        }
    }

    pub fn store(&self) -> io::Result<()> {
        let Some(path) = &self.path else {
            return Ok(());
        };
        disk::replace(
            path,
            (serde_json::to_string_pretty(self)? + "\n").as_bytes(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::keys::Action;

    fn opened(text: &str) -> (tempfile::TempDir, Preferences, Option<String>) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), text).unwrap();
        let (preferences, note) = Preferences::open(folder.path());
        (folder, preferences, note)
    }

    #[test]
    fn version_1_opens_and_is_kept() {
        let (folder, mut preferences, note) =
            opened(include_str!("../../tests/stored/settings-1.json"));
        assert_eq!(
            (
                note,
                preferences.sound,
                preferences.less_motion,
                preferences.code_size
            ),
            (None, false, true, 20)
        );
        assert_eq!(preferences.keys.action("P"), Some(Action::Toggle));
        preferences.sound = true;
        preferences.store().unwrap();
        assert_eq!(Preferences::open(folder.path()).0, preferences);
    }

    #[test]
    fn a_damaged_file_is_set_aside() {
        for text in [
            "{\"version\": 1, \"sou",
            "",
            "[]",
            "{\"version\": 1, \"suond\": false}",
        ] {
            let (folder, preferences, note) = opened(text);
            preferences.store().unwrap();
            assert!(note.unwrap().contains("set aside"));
            assert_eq!(
                fs::read_to_string(folder.path().join("settings-damaged.json")).unwrap(),
                text
            );
        }
    }

    #[test]
    fn a_newer_file_is_left_alone() {
        let (folder, preferences, note) = opened("{\"version\": 2}");
        preferences.store().unwrap();
        assert!(note.unwrap().contains("newer"));
        assert_eq!(
            fs::read_to_string(folder.path().join("settings.json")).unwrap(),
            "{\"version\": 2}"
        );
    }
}
