//! Names for things that are too big to compare. Unlike a pointer, an id can be written as bytes.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::wire;
use crate::source::{SourceFile, Version};

/// No two views have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ViewId(u64);

impl ViewId {
    pub(super) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// The same for files with the same name and text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FileId(u64);

impl FileId {
    /// Reads the whole text.
    pub fn of(file: &SourceFile) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        file.name.hash(&mut hasher);
        file.text.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// Spares reading a file's text again for each view.
#[derive(Default)]
pub(super) struct FileIdCache(Vec<(Arc<SourceFile>, FileId)>);

impl FileIdCache {
    pub fn id_of(&mut self, file: &Arc<SourceFile>) -> FileId {
        if let Some((_, id)) = self.0.iter().find(|(known, _)| known == file) {
            return *id;
        }
        let id = FileId::of(file);
        self.0.push((file.clone(), id));
        id
    }
}

/// The same for versions with the same files, in the same places, and the same pictures and mods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VersionId(u64);

impl VersionId {
    /// Reads every text.
    pub fn of(version: &Version) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        for file in version.files() {
            FileId::of(file).hash(&mut hasher);
            file.path().hash(&mut hasher);
            file.is_built_in().hash(&mut hasher);
            let fault = file.fault.as_ref().map(ToString::to_string);
            fault.hash(&mut hasher);
        }
        for (name, file) in &version.required {
            name.hash(&mut hasher);
            file.is_some().hash(&mut hasher);
        }
        let listed = version.folder.listed_pictures().into_iter().flatten();
        for (name, file) in version.pictures.so_far().iter().chain(listed) {
            name.hash(&mut hasher);
            file.picture.as_ref().ok().hash(&mut hasher);
        }
        version.added.hash(&mut hasher);
        version.muted.hash(&mut hasher);
        Self(hasher.finish())
    }
}

/// A version that is cheap to copy and to compare.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SharedVersion {
    pub id: VersionId,
    #[serde(with = "wire::shared")]
    pub version: Arc<Version>,
}

impl SharedVersion {
    pub fn new(version: Arc<Version>) -> Self {
        Self {
            id: VersionId::of(&version),
            version,
        }
    }
}

impl PartialEq for SharedVersion {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Deref for SharedVersion {
    type Target = Version;

    fn deref(&self) -> &Version {
        &self.version
    }
}
