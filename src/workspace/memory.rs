//! A store that keeps everything in memory.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::sync::Arc;

use super::{ChangeSignal, Date, Store, StoreEntry, Waker, Watch, WriteError};
use crate::source::{FileReader, Folder, SourceFile, Version, picture};

/// A [`Store`] that keeps everything in memory. Its clones share their files, as two windows share
/// a disk.
#[derive(Clone, Default)]
pub struct MemoryStore(Rc<RefCell<MemoryState>>);

#[derive(Default)]
struct MemoryState {
    files: BTreeMap<PathBuf, MemoryFile>,
    today: Date,
    /// Writes to these files, or within these folders, fail.
    refusals: Vec<(PathBuf, ErrorKind)>,
    late_failures: Vec<WriteError>,
    watchers: Vec<Weak<RefCell<MemoryWatcher>>>,
}

struct MemoryFile {
    bytes: Vec<u8>,
    changed: Date,
}

struct MemoryWatcher {
    version: Arc<Version>,
    waker: Waker,
    has_signal: bool,
}

impl MemoryStore {
    pub fn set_date(&self, today: Date) {
        self.0.borrow_mut().today = today;
    }

    /// Makes writes to a file, or within a folder, fail. `ReadOnlyFilesystem` makes it read-only.
    pub fn refuse_writes(&self, place: &Path, kind: ErrorKind) {
        self.0.borrow_mut().refusals.push((place.to_owned(), kind));
    }

    pub fn allow_writes(&self) {
        self.0.borrow_mut().refusals.clear();
    }

    /// Records that a write failed later, when these files were copied to a lasting place.
    pub fn report_late_failure(&self, failure: WriteError) {
        self.0.borrow_mut().late_failures.push(failure);
    }

    fn check_writable(&self, path: &Path) -> io::Result<()> {
        let refusals = &self.0.borrow().refusals;
        match refusals.iter().find(|(place, _)| path.starts_with(place)) {
            Some(&(_, kind)) => Err(kind.into()),
            None => Ok(()),
        }
    }

    fn paths_within(&self, folder: &Path) -> Vec<PathBuf> {
        let files = &self.0.borrow().files;
        let paths = files.range(folder.to_owned()..).map(|(path, _)| path);
        let within = paths.take_while(|path| path.starts_with(folder));
        within.cloned().collect()
    }

    fn tell_watchers(&self, changed: &Path) {
        let watchers = self.0.borrow().watchers.clone();
        for watcher in watchers.iter().filter_map(Weak::upgrade) {
            let mut watcher = watcher.borrow_mut();
            let is_in_folder_of = |file: &Arc<SourceFile>| {
                (file.path().and_then(Path::parent))
                    .is_some_and(|folder| changed.starts_with(folder))
            };
            if watcher.version.files().any(is_in_folder_of) {
                watcher.has_signal = true;
                (watcher.waker)();
            }
        }
    }
}

impl FileReader for MemoryStore {
    fn read(&self, path: &Path, max_bytes: usize) -> io::Result<Vec<u8>> {
        let files = &self.0.borrow().files;
        let bytes = &files.get(path).ok_or(ErrorKind::NotFound)?.bytes;
        Ok(bytes[..max_bytes.min(bytes.len())].to_vec())
    }

    fn folder(&self, folder: &Path) -> Folder {
        let mut files = BTreeMap::new();
        let mut pictures = Vec::new();
        for path in self.paths_within(folder) {
            let parts = path.iter().skip(folder.iter().count());
            let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
            let name = parts.join("/");
            if parts.iter().any(|part| part.starts_with('.')) {
                continue;
            }
            if name.ends_with(".lua") {
                files.insert(name.clone(), self.read_source(&name, &path));
            } else if picture::is_picture(&name) {
                pictures.push((name, path));
            }
        }
        let stored = &self.0.borrow().files;
        let pictures = pictures
            .into_iter()
            .map(|(name, path)| (name, &stored[&path].bytes));
        Folder::Listed {
            files: Arc::new(files),
            pictures: picture::list(pictures),
        }
    }
}

impl Store for MemoryStore {
    fn data_folder(&self) -> &Path {
        Path::new("/data")
    }

    fn game_homes(&self) -> Vec<PathBuf> {
        vec!["/games".into()]
    }

    fn seconds_east_of_utc(&self) -> i32 {
        0
    }

    fn today(&self) -> Date {
        self.0.borrow().today
    }

    fn exists(&self, path: &Path) -> bool {
        !self.paths_within(path).is_empty()
    }

    fn list(&self, folder: &Path) -> Vec<StoreEntry> {
        let files = &self.0.borrow().files;
        let mut entries = BTreeMap::new();
        for path in self.paths_within(folder) {
            let is_child = |above: &&Path| above.parent() == Some(folder);
            let Some(child) = path.ancestors().find(is_child) else {
                continue;
            };
            let file = &files[&path];
            let entry = entries.entry(child.to_owned()).or_insert(StoreEntry {
                path: child.to_owned(),
                is_folder: child != path,
                bytes: 0,
                changed: file.changed,
            });
            entry.bytes += file.bytes.len();
            entry.changed = entry.changed.max(file.changed);
        }
        entries.into_values().collect()
    }

    fn is_read_only(&self, path: &Path) -> bool {
        self.check_writable(path)
            .is_err_and(|error| error.kind() == ErrorKind::ReadOnlyFilesystem)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.exists(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check_writable(path)?;
        let file = MemoryFile {
            bytes: bytes.to_vec(),
            changed: self.today(),
        };
        self.0.borrow_mut().files.insert(path.to_owned(), file);
        self.tell_watchers(path);
        Ok(())
    }

    fn append_line(&self, path: &Path, line: &str) -> io::Result<()> {
        let mut bytes = self.read(path, usize::MAX).unwrap_or_default();
        if bytes.last().is_some_and(|&last| last != b'\n') {
            bytes.push(b'\n');
        }
        bytes.extend(line.bytes());
        bytes.push(b'\n');
        self.replace(path, &bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.check_writable(from)?;
        self.check_writable(to)?;
        let paths = self.paths_within(from);
        if paths.is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        for path in paths {
            let mut target = to.to_owned();
            target.extend(path.iter().skip(from.iter().count()));
            self.replace(&target, &self.read(&path, usize::MAX)?)?;
            self.remove(&path)?;
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.check_writable(path)?;
        self.0.borrow_mut().files.remove(path);
        self.tell_watchers(path);
        Ok(())
    }

    fn take_late_failures(&self) -> Vec<WriteError> {
        std::mem::take(&mut self.0.borrow_mut().late_failures)
    }

    fn watch(&self, version: Arc<Version>, waker: Waker) -> Box<dyn Watch> {
        let watcher = Rc::new(RefCell::new(MemoryWatcher {
            version,
            waker,
            has_signal: false,
        }));
        self.0.borrow_mut().watchers.push(Rc::downgrade(&watcher));
        Box::new(watcher)
    }
}

impl Watch for Rc<RefCell<MemoryWatcher>> {
    fn follow(&self, version: Arc<Version>) {
        self.borrow_mut().version = version;
    }

    /// A write in memory is never half done.
    fn take_signal(&self) -> Option<ChangeSignal> {
        let has_signal = std::mem::take(&mut self.borrow_mut().has_signal);
        has_signal.then_some(ChangeSignal { may_be_empty: true })
    }
}
