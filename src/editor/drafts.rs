//! Copies of text that is not in its file, which outlast a closed window or a power cut.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::disk;
use crate::source::SourceFile;

pub struct Drafts {
    /// The second is for a data folder that cannot be written.
    folders: [PathBuf; 2],
    name: String,
    /// The draft of the typing in hand.
    current: Option<PathBuf>,
}

impl Drafts {
    pub fn of(file: &SourceFile, data_folder: &Path) -> Self {
        let folders = [
            data_folder.join("drafts"),
            std::env::temp_dir().join("moonsnake-drafts"),
        ];
        Self {
            folders,
            name: file.storage_name(),
            current: None,
        }
    }

    /// The newest draft, unless the file has been saved since.
    pub fn leftover(&self, file: &SourceFile) -> Option<String> {
        let modified = |path: &Path| path.metadata().ok()?.modified().ok();
        let entries = self
            .folders
            .iter()
            .filter_map(|folder| folder.read_dir().ok())
            .flatten()
            .flatten();
        let own =
            entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&self.name));
        let newest = own
            .map(|entry| entry.path())
            .max_by_key(|path| modified(path))?;
        let text = SourceFile::read("", &newest).text;
        (modified(&newest) >= file.path().and_then(modified) && text != file.text).then_some(text)
    }

    pub fn keep(&mut self, bytes: &[u8]) -> io::Result<PathBuf> {
        let path = match self
            .current
            .take()
            .filter(|path| disk::replace(path, bytes).is_ok())
        {
            Some(path) => path,
            None => self.set_aside(bytes)?,
        };
        Ok(self.current.insert(path).clone())
    }

    /// A copy that nothing replaces or removes.
    pub fn set_aside(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        let write = |folder| {
            let path = disk::unused(folder, &self.name, ".lua");
            disk::create(&path, bytes).map(|()| path)
        };
        write(&self.folders[0]).or_else(|_| write(&self.folders[1]))
    }

    /// Leaves the current draft where it is; further typing gets a new one.
    pub fn let_go(&mut self) {
        self.current = None;
    }

    /// For typing that has been saved or undone.
    pub fn discard(&mut self) {
        _ = self.current.take().map(fs::remove_file);
    }
}
