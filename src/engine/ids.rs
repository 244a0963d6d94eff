//! Gives ids to things that are too big to compare. Unlike a pointer, an id can be written as
//! bytes.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use serde::{Deserialize, Serialize};

use super::wire;
use crate::source::Version;

/// A number that identifies one view, and that no other view has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ViewId(u64);

impl ViewId {
    pub(super) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A hash that identifies a version of the rules by its files, their paths, its pictures and its
/// mods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct VersionId(u64);

impl VersionId {
    /// This reads the text of every file.
    pub fn of(version: &Version) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        for file in version.files() {
            file.name.hash(&mut hasher);
            file.text.hash(&mut hasher);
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

/// A version of the rules together with its id, so that it is cheap to copy and to compare.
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
