//! The browser's storage as a [`Store`]. IndexedDB answers only later, so every file is also in
//! memory. `storage.js` is told of each change, and tells of other tabs' changes.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::host;
use super::messages::FromPage;
use crate::source::{FileReader, Folder, Version};
use crate::workspace::{Date, MemoryStore, Store, StoreEntry, Waker, Watch, WriteError};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn seconds_since_1970() -> f64;
    safe fn seconds_east_of_utc() -> i32;
}

/// The [`Store`] that keeps the user's things in the browser's storage. A clone shares the same
/// files.
#[derive(Clone, Default)]
pub struct BrowserStore(MemoryStore);

impl BrowserStore {
    pub fn take_in_file(&self, path: &Path, bytes: &[u8], changed: Date) {
        self.0.set_date(changed);
        self.0.replace(path, bytes).expect("memory refuses nothing");
    }

    pub fn take_in_removal(&self, path: &Path) {
        self.0.remove(path).expect("memory refuses nothing");
    }

    pub fn take_in_failure(&self, failure: WriteError) {
        self.0.report_late_failure(failure);
    }

    /// Returns the files in memory with today's date set, ready for a write.
    fn memory_now(&self) -> &MemoryStore {
        self.0.set_date(self.today());
        &self.0
    }

    /// Returns the file itself, or every file in the folder and below it.
    fn files_at(&self, path: &Path) -> Vec<PathBuf> {
        let entries = self.0.list(path);
        if entries.is_empty() {
            return vec![path.to_owned()];
        }
        let files = entries.iter().flat_map(|entry| self.files_at(&entry.path));
        files.collect()
    }
}

fn post_write(path: &Path, bytes: &[u8]) {
    host::post_with_body(&FromPage::Write { path: path.into() }, bytes);
}

fn post_removal(path: &Path) {
    host::post(&FromPage::Remove { path: path.into() });
}

impl FileReader for BrowserStore {
    fn read(&self, path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
        self.0.read(path, max_bytes)
    }

    fn folder(&self, path: &Path) -> Folder {
        self.0.folder(path)
    }
}

impl Store for BrowserStore {
    fn data_folder(&self) -> &Path {
        self.0.data_folder()
    }

    fn game_homes(&self) -> Vec<PathBuf> {
        self.0.game_homes()
    }

    fn seconds_east_of_utc(&self) -> i32 {
        seconds_east_of_utc()
    }

    fn today(&self) -> Date {
        Date(seconds_since_1970() as u64)
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.exists(path)
    }

    fn list(&self, folder: &Path) -> Vec<StoreEntry> {
        self.0.list(folder)
    }

    fn is_read_only(&self, path: &Path) -> bool {
        self.0.is_read_only(path)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.memory_now().create(path, bytes)?;
        post_write(path, bytes);
        Ok(())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.memory_now().replace(path, bytes)?;
        post_write(path, bytes);
        Ok(())
    }

    fn append_line(&self, path: &Path, line: &str) -> io::Result<()> {
        self.memory_now().append_line(path, line)?;
        let header = FromPage::AppendLine { path: path.into() };
        host::post_with_body(&header, format!("{line}\n").as_bytes());
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let old_files = self.files_at(from);
        self.memory_now().rename(from, to)?;
        for path in old_files {
            post_removal(&path);
        }
        for path in self.files_at(to) {
            post_write(&path, &self.read(&path, usize::MAX)?);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.remove(path)?;
        post_removal(path);
        Ok(())
    }

    fn take_late_failures(&self) -> Vec<WriteError> {
        self.0.take_late_failures()
    }

    fn watch(&self, version: Arc<Version>, waker: Waker) -> Box<dyn Watch> {
        self.0.watch(version, waker)
    }
}
