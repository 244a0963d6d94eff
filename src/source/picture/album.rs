//! The pictures that one version of the rules has asked for.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::{Picture, PictureError, PictureFile, find};
use crate::source::Folder;

/// A game's pictures, by their paths within its folder.
pub type Pictures = BTreeMap<String, PictureFile>;

/// The pictures that one version of the rules has asked for so far. Play can work out a picture's
/// name at any step, so the cache grows, and all its copies share what it gains. That is how the
/// journal, the watcher and every game of `sim` come to have it. What a name has once found never
/// changes: a saved picture makes a new cache.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct PictureCache(Arc<Mutex<Arc<Pictures>>>);

impl PictureCache {
    pub fn of(pictures: Pictures) -> Self {
        Self(Arc::new(Mutex::new(Arc::new(pictures))))
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Pictures>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn so_far(&self) -> Arc<Pictures> {
        self.lock().clone()
    }

    /// Returns the pictures that can be shown, with their names.
    pub fn usable(&self) -> Vec<(String, Picture)> {
        let pictures = self.so_far();
        let usable = |(name, file): (&String, &PictureFile)| {
            Some((name.clone(), file.picture.clone().ok()?))
        };
        pictures.iter().filter_map(usable).collect()
    }

    pub(in crate::source) fn get(
        &self,
        name: &str,
        folder: &Folder,
    ) -> Result<Picture, PictureError> {
        // It stays locked, so that games that start together decode a photo once between them.
        let mut pictures = self.lock();
        if let Some(known) = pictures.get(name) {
            return known.picture.clone();
        }
        let found = find::in_folder(folder, name);
        Arc::make_mut(&mut pictures).insert(name.into(), found.clone());
        found.picture
    }

    /// Returns the same pictures as the folder has them now.
    pub(in crate::source) fn reread(&self, folder: &Folder) -> Self {
        let known = self.so_far();
        let mut fresh = Pictures::new();
        for (name, file) in known.iter() {
            let is_untouched = file.stamp.is_some() && file.stamp == find::stamp(folder, name);
            let file = if is_untouched {
                file.clone()
            } else {
                find::in_folder(folder, name)
            };
            fresh.insert(name.clone(), file);
        }
        if fresh != *known {
            return Self::of(fresh);
        }
        // A file that was saved again unchanged has a new stamp.
        let has_new_stamp = |(name, file): (&String, &PictureFile)| known[name].stamp != file.stamp;
        if fresh.iter().any(has_new_stamp) {
            Arc::make_mut(&mut self.lock()).extend(fresh);
        }
        self.clone()
    }
}

/// One cache may have been asked for more than the other, so only the names that both have are
/// compared.
impl PartialEq for PictureCache {
    fn eq(&self, other: &Self) -> bool {
        if Arc::ptr_eq(&self.0, &other.0) {
            return true;
        }
        let ours = self.so_far();
        let theirs = other.so_far();
        ours.iter()
            .all(|(name, file)| theirs.get(name).is_none_or(|other| other == file))
    }
}
