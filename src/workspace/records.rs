//! Scores, history and drafts are filed by the path of their Lua file, so they move when it does.

use std::path::{Path, PathBuf};

use super::sharing::is_lua;
use super::{Store, StoreEntry, WriteError, games};

/// The folders of records, within the data folder. Each name in them starts with a file's storage
/// name.
const RECORD_FOLDERS: [&str; 4] = ["scores", "history/1", "drafts", "kept"];
const MAX_FOLDER: usize = 6;

/// The scores, history, drafts and kept data of one game, known by each Lua file's path within the
/// folder and its storage name.
pub struct GameRecords(Vec<(PathBuf, String)>);

impl GameRecords {
    /// The folder must still be there, as a storage name goes by its real path.
    pub fn under(store: &dyn Store, folder: &Path) -> Self {
        let mut files = Vec::new();
        let mut waiting = vec![PathBuf::new()];
        while let Some(inner) = waiting.pop() {
            for entry in store.list(&folder.join(&inner)) {
                let name = games::file_name(&entry.path);
                let within = inner.join(&name);
                if entry.is_folder && within.iter().count() <= MAX_FOLDER {
                    waiting.push(within);
                } else if is_lua(&name) {
                    files.push((within, storage_name(store, &entry.path)));
                }
            }
        }
        Self(files)
    }

    /// Renames the records for a game that is now in `folder`.
    pub fn follow(&self, store: &dyn Store, folder: &Path) -> Result<(), WriteError> {
        let records = all_records(store);
        for (within, old_name) in &self.0 {
            let new_name = storage_name(store, &folder.join(within));
            for record in &records {
                let name = games::file_name(&record.path);
                if let Some(rest) = name.strip_prefix(old_name)
                    && new_name != *old_name
                {
                    let target = record.path.with_file_name(format!("{new_name}{rest}"));
                    move_record(store, &record.path, &target)?;
                }
            }
        }
        Ok(())
    }

    pub fn remove(&self, store: &dyn Store) -> Result<(), WriteError> {
        for record in all_records(store) {
            let name = games::file_name(&record.path);
            if !self.0.iter().any(|(_, own)| name.starts_with(own)) {
                continue;
            }
            let removed = if record.is_folder {
                store.remove_folder(&record.path)
            } else {
                store.remove(&record.path)
            };
            removed.map_err(|error| WriteError::new(&record.path, error))?;
        }
        Ok(())
    }
}

fn storage_name(store: &dyn Store, path: &Path) -> String {
    let file = store.read_source(&games::file_name(path), path);
    file.storage_name()
}

fn all_records(store: &dyn Store) -> Vec<StoreEntry> {
    let list = |library| store.list(&store.data_folder().join(library));
    RECORD_FOLDERS.into_iter().flat_map(list).collect()
}

/// What a game that once had this name left behind is set aside.
fn move_record(store: &dyn Store, from: &Path, to: &Path) -> Result<(), WriteError> {
    let failed = |error| WriteError::new(to, error);
    if store.exists(to) {
        let name = format!("old-{}", games::file_name(to));
        let aside = store.unused_path(to.parent().unwrap_or(to), &name, "");
        store.rename(to, &aside).map_err(failed)?;
    }
    store.rename(from, to).map_err(failed)
}
