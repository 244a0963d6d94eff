//! The player's settings, and their file. `docs/formats.md` describes it.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Store, WriteError, format_version};
use crate::language::{Language, Message, message};

const FILE_NAME: &str = "settings.json";
const FORMAT_VERSION: u64 = 3;
pub const CODE_SIZES: RangeInclusive<u8> = 11..=41;
/// The sizes that text can be set to, in percent.
pub const TEXT_SIZES: RangeInclusive<u8> = 60..=200;

/// Whether the window is dark or light.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

/// The player's settings from Options, such as sound, theme and keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    version: u64,
    pub sound: bool,
    pub less_motion: bool,
    pub theme: Theme,
    /// The tag of the language that the user has chosen. Without one, the system's is used.
    pub language: Option<String>,
    /// Whether every game waits for each key, and tells what each step did.
    pub waits_for_keys: bool,
    /// The size of everything in the window, in percent.
    pub text_size: u8,
    pub code_size: u8,
    /// The keys that have been changed, by the name of what they do.
    pub keys: BTreeMap<String, String>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            sound: true,
            less_motion: false,
            theme: Theme::Dark,
            language: None,
            waits_for_keys: false,
            text_size: 100,
            code_size: 15,
            keys: BTreeMap::new(),
        }
    }
}

impl Preferences {
    /// Each setting that is still as it was `before` becomes the one in `theirs`.
    fn take_unchanged_from(&mut self, theirs: &Self, before: &Self) {
        fn follow<T: Clone + PartialEq>(ours: &mut T, theirs: &T, before: &T) {
            if ours == before {
                ours.clone_from(theirs);
            }
        }
        follow(&mut self.sound, &theirs.sound, &before.sound);
        follow(
            &mut self.less_motion,
            &theirs.less_motion,
            &before.less_motion,
        );
        follow(&mut self.theme, &theirs.theme, &before.theme);
        follow(&mut self.language, &theirs.language, &before.language);
        follow(
            &mut self.waits_for_keys,
            &theirs.waits_for_keys,
            &before.waits_for_keys,
        );
        follow(&mut self.text_size, &theirs.text_size, &before.text_size);
        follow(&mut self.code_size, &theirs.code_size, &before.code_size);
        let ours = std::mem::replace(&mut self.keys, theirs.keys.clone());
        self.keys
            .retain(|action, _| ours.contains_key(action) || !before.keys.contains_key(action));
        self.keys.extend(
            ours.into_iter()
                .filter(|(action, key)| before.keys.get(action) != Some(key)),
        );
    }
}

/// Returns the language that was chosen in Options, or else the first of the system's that there is.
/// It changes nothing, whatever state the settings are in.
pub fn users_language(
    store: &dyn Store,
    system_tags: impl IntoIterator<Item = String>,
) -> Language {
    let chosen = || {
        let bytes = store
            .read(&store.data_folder().join(FILE_NAME), usize::MAX)
            .ok()?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let stored: Preferences = serde_json::from_str(&text).ok()?;
        Language::tagged(&stored.language?)
    };
    (chosen().or_else(|| Language::nearest_to(system_tags))).unwrap_or_else(Language::english)
}

/// Why the settings file could not be used, so that the default settings are in use.
#[derive(Debug, PartialEq)]
pub enum PreferencesError {
    Newer,
    SetAside(PathBuf),
    Damaged(PathBuf),
}

/// The player's settings together with their file, which other windows may write too.
pub struct PreferencesFile {
    current: Preferences,
    /// What the file held when this window last read or wrote it.
    stored: Preferences,
    /// The path is `None` where the file that is there must be left alone.
    path: Option<PathBuf>,
}

impl PreferencesFile {
    /// Reads the settings. This never fails: a file that cannot be used gives the default settings.
    pub fn open(store: &dyn Store) -> (Self, Option<PreferencesError>) {
        let path = store.data_folder().join(FILE_NAME);
        let mut file = Self {
            current: Preferences::default(),
            stored: Preferences::default(),
            path: None,
        };
        let Ok(bytes) = store.read(&path, usize::MAX) else {
            if !store.exists(&path) {
                file.path = Some(path);
            }
            return (file, None);
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let version = format_version::of(text.as_bytes());
        if version > Some(FORMAT_VERSION) {
            return (file, Some(PreferencesError::Newer));
        }
        if version.is_some()
            && let Ok(stored) = serde_json::from_str::<Preferences>(&text)
            && CODE_SIZES.contains(&stored.code_size)
            && TEXT_SIZES.contains(&stored.text_size)
        {
            file.current = Preferences {
                version: FORMAT_VERSION,
                ..stored
            };
            file.stored = file.current.clone();
            file.path = Some(path);
            return (file, None);
        }
        let aside = store.unused_path(store.data_folder(), "settings-damaged", ".json");
        if store.rename(&path, &aside).is_err() {
            return (file, Some(PreferencesError::Damaged(path)));
        }
        file.path = Some(path);
        (file, Some(PreferencesError::SetAside(aside)))
    }

    pub fn current(&self) -> &Preferences {
        &self.current
    }

    /// Changes the settings. They hold for this run even if they cannot be written. What another
    /// window has changed stays.
    pub fn set(&mut self, store: &dyn Store, preferences: Preferences) -> Result<(), WriteError> {
        let before = std::mem::replace(&mut self.current, preferences);
        let (now_stored, _) = Self::open(store);
        let Some(path) = &now_stored.path else {
            return Ok(());
        };
        if now_stored.current != self.stored {
            self.current
                .take_unchanged_from(&now_stored.current, &before);
        }
        let text = serde_json::to_string_pretty(&self.current).expect("settings are plain data");
        let written = store.replace(path, format!("{text}\n").as_bytes());
        written.map_err(|error| WriteError::new(path, error))?;
        self.stored = self.current.clone();
        Ok(())
    }
}

impl PreferencesError {
    pub fn message(&self) -> Message {
        match self {
            Self::Newer => message!("preferences-file-newer"),
            Self::SetAside(path) => message!(
                "preferences-file-set-aside",
                path = path.display().to_string()
            ),
            Self::Damaged(path) => message!(
                "preferences-file-damaged",
                path = path.display().to_string()
            ),
        }
    }
}

impl fmt::Display for PreferencesError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for PreferencesError {}
