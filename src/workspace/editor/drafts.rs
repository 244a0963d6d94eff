//! Copies of typing that is not in its file, which outlast a closed window or a power cut.

use std::path::{Path, PathBuf};

use crate::source::SourceFile;
use crate::workspace::{Store, WriteError, games};

/// The drafts of one file: copies of unsaved typing, from this window and from earlier runs.
pub struct Drafts {
    /// The path of the draft for this window's typing. Each window has its own.
    own: PathBuf,
    is_written: bool,
    /// The drafts that earlier runs left and nobody has yet restored or declined, the newest last.
    leftovers: Vec<PathBuf>,
}

impl Drafts {
    pub fn open(store: &dyn Store, file: &SourceFile) -> Self {
        let name = file.storage_name();
        let mut entries = store.list(&folder(store));
        entries.retain(|entry| !entry.is_folder && is_draft_of(&name, &entry.path));
        entries.sort_by_key(|entry| (entry.changed, entry.path.clone()));
        let mut leftovers = Vec::new();
        for entry in entries {
            let draft = store.read_source(&file.name, &entry.path);
            if draft.fault.is_none() && draft.text == file.text {
                // It has been saved after all.
                _ = store.remove(&entry.path);
            } else {
                leftovers.push(entry.path);
            }
        }
        Self {
            own: fresh_path(store, file),
            is_written: false,
            leftovers,
        }
    }

    /// The draft of this window keeps its number, so it is not taken for one that was left over.
    pub fn follow_move(&mut self, store: &dyn Store, file: &SourceFile) {
        // It may have been written again, under the old name, since the move.
        _ = store.remove(&self.own);
        let old_name = games::file_name(&self.own);
        let (_, number) = old_name.rsplit_once('-').unwrap_or_default();
        let own = folder(store).join(format!("{}-{number}", file.storage_name()));
        let mut leftovers = Self::open(store, file).leftovers;
        leftovers.retain(|path| *path != own);
        *self = Self {
            own,
            is_written: self.is_written,
            leftovers,
        };
    }

    pub fn own_path(&self) -> &Path {
        &self.own
    }

    /// A failure leaves the last good draft as it was.
    pub fn write(&mut self, store: &dyn Store, bytes: &[u8]) -> Result<(), WriteError> {
        let written = store.replace(&self.own, bytes);
        self.is_written |= written.is_ok();
        written.map_err(|error| WriteError::new(&self.own, error))
    }

    /// Removes the draft of typing that has been saved, undone or kept as a version.
    pub fn discard(&mut self, store: &dyn Store) {
        if self.is_written && store.remove(&self.own).is_ok() {
            self.is_written = false;
        }
    }

    /// Leaves the draft where it is, to be offered to the next run. Further typing gets a new one.
    pub fn leave(&mut self, store: &dyn Store, file: &SourceFile) {
        self.own = fresh_path(store, file);
        self.is_written = false;
    }

    pub fn has_leftover(&self) -> bool {
        !self.leftovers.is_empty()
    }

    /// Returns the newest leftover draft, which is not offered again in this run.
    pub fn take_leftover(&mut self) -> Option<PathBuf> {
        self.leftovers.pop()
    }
}

fn folder(store: &dyn Store) -> PathBuf {
    store.data_folder().join("drafts")
}

/// The number is random, so that two windows need not agree on one.
fn fresh_path(store: &dyn Store, file: &SourceFile) -> PathBuf {
    let number: u32 = rand::random();
    folder(store).join(format!("{}-{number}.lua", file.storage_name()))
}

/// Whether the file is called `NAME.lua`, or `NAME-NUMBER.lua`.
fn is_draft_of(name: &str, path: &Path) -> bool {
    let file_name = path.file_name().unwrap_or_default().to_string_lossy();
    let Some(stem) = file_name.strip_suffix(".lua") else {
        return false;
    };
    match stem.rsplit_once('-') {
        Some((start, number)) if start == name => number.parse::<u32>().is_ok(),
        _ => stem == name,
    }
}
