//! The store on a computer's own disk.

mod watch;
mod write;

use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use super::{Date, Store, StoreEntry, Waker, Watch, WriteError};
use crate::platform;
use crate::source::{Disk, FileReader, Folder, Version};

/// The environment variable that moves the data folder, as to a pupil's own drive.
const DATA_VARIABLE: &str = "MOONSNAKE_DATA";

/// The [`Store`] that keeps the user's things on the computer's own disk.
pub struct DiskStore {
    data_folder: PathBuf,
    /// A chosen data folder holds everything, so the documents folder is then left alone.
    uses_documents: bool,
}

impl DiskStore {
    /// Opens the store in the folder that `MOONSNAKE_DATA` names, or else in the system's own
    /// places.
    pub fn usual() -> Self {
        if let Some(chosen) = std::env::var_os(DATA_VARIABLE)
            && !chosen.is_empty()
        {
            return Self::at(chosen.as_ref());
        }
        let folders = directories::ProjectDirs::from("", "", "moonsnake");
        let data_folder = match &folders {
            Some(folders) => folders.data_dir(),
            None => Path::new(".moonsnake"),
        };
        Self {
            uses_documents: true,
            ..Self::at(data_folder)
        }
    }

    pub fn downloads_folder(&self) -> PathBuf {
        let folders = directories::UserDirs::new();
        match folders.as_ref().and_then(|folders| folders.download_dir()) {
            Some(downloads) => downloads.to_owned(),
            None => self.data_folder.join("downloads"),
        }
    }

    pub fn at(data_folder: &Path) -> Self {
        Self {
            data_folder: std::path::absolute(data_folder).unwrap_or_else(|_| data_folder.into()),
            uses_documents: false,
        }
    }
}

impl FileReader for DiskStore {
    fn read(&self, path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
        // On Windows a lock keeps readers out too.
        write::retry_while(platform::is_sharing_violation, || {
            Disk.read(path, max_bytes)
        })
    }

    fn folder(&self, path: &Path) -> Folder {
        Disk.folder(path)
    }
}

impl Store for DiskStore {
    fn data_folder(&self) -> &Path {
        &self.data_folder
    }

    fn game_homes(&self) -> Vec<PathBuf> {
        let mut homes = Vec::new();
        if self.uses_documents
            && let Some(folders) = directories::UserDirs::new()
            && let Some(documents) = folders.document_dir()
        {
            homes.push(documents.join("Moonsnake"));
        }
        homes.push(self.data_folder.join("rules"));
        homes
    }

    fn seconds_east_of_utc(&self) -> i32 {
        chrono::Local::now().offset().local_minus_utc()
    }

    fn today(&self) -> Date {
        date(SystemTime::now())
    }

    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn list(&self, folder: &Path) -> Vec<StoreEntry> {
        let Ok(entries) = folder.read_dir() else {
            return Vec::new();
        };
        entries.filter_map(|found| entry(found).ok()).collect()
    }

    fn is_read_only(&self, path: &Path) -> bool {
        write::is_read_only(path)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write::create(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        write::replace(path, bytes)
    }

    fn append_line(&self, path: &Path, line: &str) -> io::Result<()> {
        write::append_line(path, line)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        write::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        write::remove(path)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        // Unlike a walk through `list`, this follows no link out of the folder.
        fs::remove_dir_all(folder)
    }

    fn take_late_failures(&self) -> Vec<WriteError> {
        // A disk has answered by the time that a write returns.
        Vec::new()
    }

    fn written_at(&self, path: &Path) -> Option<SystemTime> {
        path.metadata().ok()?.modified().ok()
    }

    fn watch(&self, version: Arc<Version>, waker: Waker) -> Box<dyn Watch> {
        Box::new(watch::start(version, waker))
    }
}

fn entry(found: io::Result<DirEntry>) -> io::Result<StoreEntry> {
    let path = found?.path();
    let metadata = fs::metadata(&path)?;
    Ok(StoreEntry {
        path,
        is_folder: metadata.is_dir(),
        bytes: metadata.len().try_into().unwrap_or(usize::MAX),
        changed: metadata.modified().map(date).unwrap_or_default(),
    })
}

fn date(time: SystemTime) -> Date {
    let since_1970 = time.duration_since(UNIX_EPOCH).unwrap_or_default();
    Date(since_1970.as_secs())
}
