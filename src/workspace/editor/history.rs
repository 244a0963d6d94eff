//! Each different text that a file has had, as `v1.lua`, `v2.lua`, … in a folder of its own.

use std::collections::BTreeMap;
use std::fmt;
use std::hash::Hasher;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::limits;
use crate::source::SourceFile;
use crate::workspace::{Store, WriteError};

const FORMAT_VERSION: &str = "1";

/// The number of one saved version of a file. It stays the same when older versions are deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct VersionNumber(pub u64);

impl VersionNumber {
    fn of(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        let digits = name.strip_prefix('v')?.strip_suffix(".lua")?;
        // Read as a smaller type, so that there is always a next number.
        let number: u32 = digits.parse().ok()?;
        Some(Self(number.into()))
    }
}

impl fmt::Display for VersionNumber {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "v{}", self.0)
    }
}

enum StoredVersion {
    Written { bytes: usize },
    InMemory(Vec<u8>),
}

impl StoredVersion {
    fn size(&self) -> usize {
        match self {
            Self::Written { bytes } => *bytes,
            Self::InMemory(bytes) => bytes.len(),
        }
    }
}

/// The saved versions of one file, kept in a folder of their own.
pub struct FileHistory {
    folder: PathBuf,
    versions: BTreeMap<VersionNumber, StoredVersion>,
    /// The hashes of the versions that have been read or added, so that a save need not read them
    /// all again.
    hashes: BTreeMap<VersionNumber, u64>,
    /// The two versions that were last added or added again: a text, and the one that it replaced.
    recent: [Option<VersionNumber>; 2],
}

impl FileHistory {
    pub fn open(store: &dyn Store, file: &SourceFile) -> Self {
        let histories = store.data_folder().join("history").join(FORMAT_VERSION);
        let mut history = Self {
            folder: histories.join(file.storage_name()),
            versions: BTreeMap::new(),
            hashes: BTreeMap::new(),
            recent: [None; 2],
        };
        history.reread(store);
        history
    }

    /// Takes in what another window has added and dropped.
    fn reread(&mut self, store: &dyn Store) {
        self.versions
            .retain(|_, kept| matches!(kept, StoredVersion::InMemory(_)));
        self.hashes.clear();
        for entry in store.list(&self.folder) {
            if let Some(number) = VersionNumber::of(&entry.path) {
                let kept = StoredVersion::Written { bytes: entry.bytes };
                self.versions.entry(number).or_insert(kept);
            }
        }
    }

    /// Returns the numbers of the versions, oldest first.
    pub fn numbers(&self) -> Vec<VersionNumber> {
        self.versions.keys().copied().collect()
    }

    pub fn path(&self, number: VersionNumber) -> PathBuf {
        self.folder.join(format!("{number}.lua"))
    }

    pub fn read(&self, store: &dyn Store, number: VersionNumber) -> Option<Vec<u8>> {
        match self.versions.get(&number)? {
            StoredVersion::InMemory(bytes) => Some(bytes.clone()),
            StoredVersion::Written { .. } => {
                store.read(&self.path(number), limits::HISTORY_BYTES).ok()
            }
        }
    }

    pub fn is_written(&self, number: VersionNumber) -> bool {
        matches!(
            self.versions.get(&number),
            Some(StoredVersion::Written { .. })
        )
    }

    /// Keeps a text in memory until [`Self::write`]. One that is here already keeps its number.
    pub fn add(&mut self, store: &dyn Store, bytes: Vec<u8>) -> VersionNumber {
        if store.exists(&self.path(self.next_number())) {
            self.reread(store);
        }
        let number = match self.find(store, &bytes) {
            Some(number) => number,
            None => {
                let number = self.next_number();
                self.hashes.insert(number, hash(&bytes));
                self.versions.insert(number, StoredVersion::InMemory(bytes));
                number
            }
        };
        if self.recent[0] != Some(number) {
            self.recent = [Some(number), self.recent[0]];
        }
        self.drop_surplus(store);
        number
    }

    fn find(&mut self, store: &dyn Store, bytes: &[u8]) -> Option<VersionNumber> {
        let wanted = hash(bytes);
        for (&number, kept) in self.versions.iter().rev() {
            let is_known_to_differ = self.hashes.get(&number).is_some_and(|&hash| hash != wanted);
            if kept.size() != bytes.len() || is_known_to_differ {
                continue;
            }
            if let Some(found) = self.read(store, number) {
                if found == bytes {
                    return Some(number);
                }
                self.hashes.insert(number, hash(&found));
            }
        }
        None
    }

    fn next_number(&self) -> VersionNumber {
        match self.versions.last_key_value() {
            Some((last, _)) => VersionNumber(last.0 + 1),
            None => VersionNumber(1),
        }
    }

    /// What cannot be written stays in memory, and is tried again next time.
    pub fn write(&mut self, store: &dyn Store) -> Result<(), WriteError> {
        while let Some((number, bytes)) = self.first_in_memory() {
            let path = self.path(number);
            match store.create(&path, &bytes) {
                Ok(()) => {}
                Err(error) if error.kind() == ErrorKind::AlreadyExists && store.exists(&path) => {
                    // Another window has taken this number.
                    let next = self.next_number();
                    self.hashes.remove(&number);
                    self.versions
                        .insert(next, StoredVersion::InMemory(bytes.clone()));
                }
                Err(error) => return Err(WriteError::new(&path, error)),
            }
            let bytes = bytes.len();
            self.versions
                .insert(number, StoredVersion::Written { bytes });
        }
        Ok(())
    }

    fn first_in_memory(&self) -> Option<(VersionNumber, Vec<u8>)> {
        self.versions.iter().find_map(|(&number, kept)| match kept {
            StoredVersion::InMemory(bytes) => Some((number, bytes.clone())),
            StoredVersion::Written { .. } => None,
        })
    }

    /// Deletes the oldest versions that are over the limits. The very first is always kept, because
    /// a teacher goes back to it.
    fn drop_surplus(&mut self, store: &dyn Store) {
        for number in self.numbers().into_iter().skip(1) {
            if self.is_within_limits() {
                return;
            }
            if self.recent.contains(&Some(number)) {
                continue;
            }
            if self.is_written(number) && store.remove(&self.path(number)).is_err() {
                return;
            }
            self.versions.remove(&number);
            self.hashes.remove(&number);
        }
    }

    fn is_within_limits(&self) -> bool {
        let bytes: usize = self.versions.values().map(StoredVersion::size).sum();
        self.versions.len() <= limits::HISTORY_VERSIONS && bytes <= limits::HISTORY_BYTES
    }
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}
