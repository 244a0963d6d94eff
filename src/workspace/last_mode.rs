//! The mode that was played last, and its mods, for the next start. `docs/formats.md` has its file.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Store;
use crate::source::builtin::{self, BuiltInKind};
use crate::source::{Location, Version};

const FORMAT_VERSION: u64 = 1;
const MAX_BYTES_READ: usize = 64 * 1024;

#[derive(Serialize, Deserialize)]
struct LastMode {
    version: u64,
    mode: String,
    mods: Vec<String>,
}

fn path(store: &dyn Store) -> PathBuf {
    store.data_folder().join("last-mode.json")
}

/// Returns the last mode with its mods, or else classic.
pub fn read(store: &dyn Store) -> Version {
    stored(store).unwrap_or_else(|| Version::at(&Location::BuiltIn(builtin::classic())))
}

fn stored(store: &dyn Store) -> Option<Version> {
    let bytes = store.read(&path(store), MAX_BYTES_READ).ok()?;
    let last: LastMode = serde_json::from_slice(&bytes).ok()?;
    let mode = builtin::of_kind(BuiltInKind::Mode).find(|script| script.name == last.mode)?;
    (last.version == FORMAT_VERSION).then(|| Version {
        added: built_in_mods(last.mods),
        ..Version::at(&Location::BuiltIn(mode))
    })
}

/// Does nothing unless the rules are a built-in mode. A failure loses no work, so it is not reported.
pub fn write(store: &dyn Store, rules: &Version) {
    let Some(mode) = rules
        .built_in()
        .filter(|script| script.kind == BuiltInKind::Mode)
    else {
        return;
    };
    let last = LastMode {
        version: FORMAT_VERSION,
        mode: mode.name.into(),
        mods: built_in_mods(rules.added.clone()),
    };
    let bytes = serde_json::to_vec(&last).expect("it is plain data");
    if store.read(&path(store), MAX_BYTES_READ).ok().as_ref() != Some(&bytes) {
        _ = store.replace(&path(store), &bytes);
    }
}

fn built_in_mods(mut names: Vec<String>) -> Vec<String> {
    names.retain(|name| builtin::of_kind(BuiltInKind::Mod).any(|script| script.name == name));
    names
}
