//! The folder that a game's files are in, and how `require` finds one there.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::disk::{self, Disk, FileStamp};
use super::picture::Pictures;
use super::{FileReader, SourceFile};
use crate::limits;
use crate::text::composed;

/// `require "portal"` also finds `mods/portal.lua` and `lib/mods/portal.lua`.
const LEVELS_SEARCHED: usize = 2;

/// The folder in which a game's modules and pictures are looked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Folder {
    /// A built-in or a recorded game has no folder, so it never reads the disk.
    None,
    Disk(Arc<DiskFolder>),
    /// A copy of every file, by its path within the folder, for where there is no disk to ask.
    Listed {
        files: Arc<BTreeMap<String, Arc<SourceFile>>>,
        pictures: Arc<Pictures>,
    },
}

/// A game's folder on the disk, which remembers the subfolders that `require` has searched.
#[derive(Debug, Serialize, Deserialize)]
pub struct DiskFolder {
    path: PathBuf,
    /// The subfolders are looked for only when a name is not in the folder itself.
    #[serde(skip)]
    subfolders: OnceLock<Subfolders>,
}

#[derive(Debug, Default)]
struct Subfolders {
    /// The folder itself and then its subfolders, nearest first, each with its stamp at the search.
    found: Vec<(PathBuf, Option<FileStamp>)>,
    names_read: usize,
    is_cut_short: bool,
}

impl PartialEq for DiskFolder {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Folder {
    pub fn on_disk(path: &Path) -> Self {
        Self::Disk(Arc::new(DiskFolder {
            path: path.to_owned(),
            subfolders: OnceLock::new(),
        }))
    }

    pub fn disk_path(&self) -> Option<&Path> {
        match self {
            Self::Disk(folder) => Some(&folder.path),
            Self::None | Self::Listed { .. } => None,
        }
    }

    pub fn listed_pictures(&self) -> Option<&Pictures> {
        match self {
            Self::Listed { pictures, .. } => Some(pictures),
            Self::None | Self::Disk(_) => None,
        }
    }

    /// Returns the nearest file that `require name` could mean, other than `main`.
    pub(super) fn find(&self, name: &str, main: &SourceFile) -> Option<Arc<SourceFile>> {
        let stem = name.replace('.', "/");
        let mut spellings = vec![format!("{stem}.lua"), format!("{stem}/init.lua")];
        if !stem.is_ascii() {
            // Its accents may be composed in the rules and not in the folder, or the other way round.
            let stems = [composed(&stem), stem.nfd().collect()];
            spellings.extend(stems.map(|stem| format!("{stem}.lua")));
        }
        // `tiny.lua` that requires "tiny" means the built-in, not itself.
        let is_other = |file: &Arc<SourceFile>| match file.path() {
            Some(_) => file.origin != main.origin,
            None => file.name != main.name,
        };
        let find_in = |subfolder: &Path| {
            spellings
                .iter()
                .filter_map(|spelling| self.file(&subfolder.join(spelling)))
                .find(is_other)
        };
        find_in(Path::new("")).or_else(|| {
            self.subfolders()
                .iter()
                .find_map(|subfolder| find_in(subfolder))
        })
    }

    /// Returns the file at this path within the folder.
    pub(super) fn file(&self, relative: &Path) -> Option<Arc<SourceFile>> {
        let name = name_of(relative)?;
        match self {
            Self::None => None,
            Self::Listed { files, .. } => files.get(&name).cloned(),
            Self::Disk(folder) => {
                let path = folder.path.join(relative);
                let is_ours = disk::is_file(&path) && self.path_within(&path).is_some();
                is_ours.then(|| Disk.read_source(&name, &path))
            }
        }
    }

    /// Links are followed first, so that neither `..` nor a link leads out of the folder.
    pub(super) fn path_within(&self, path: &Path) -> Option<PathBuf> {
        disk::path_within(self.disk_path()?, path)
    }

    /// Returns the subfolders that `require` searches, nearest first.
    fn subfolders(&self) -> Vec<PathBuf> {
        match self {
            Self::None => Vec::new(),
            Self::Disk(folder) => {
                let found = &folder.subfolders().found;
                found[1..].iter().map(|(path, _)| path.clone()).collect()
            }
            Self::Listed { files, .. } => {
                let mut paths: Vec<PathBuf> = files
                    .keys()
                    .flat_map(|name| Path::new(name).ancestors().skip(1))
                    .filter(|path| (1..=LEVELS_SEARCHED).contains(&path.components().count()))
                    .map(Path::to_owned)
                    .collect();
                paths.sort_by_key(|path| (path.components().count(), path.clone()));
                paths.dedup();
                paths
            }
        }
    }

    /// Whether a search has stopped at its limit, and so may have missed a file.
    pub fn is_search_cut_short(&self) -> bool {
        match self {
            Self::Disk(folder) => folder
                .subfolders
                .get()
                .is_some_and(|subfolders| subfolders.is_cut_short),
            Self::None | Self::Listed { .. } => false,
        }
    }

    /// Whether a file has come or gone in any folder that has been searched.
    pub(super) fn has_changed_since_search(&self) -> bool {
        let Self::Disk(folder) = self else {
            return false;
        };
        let Some(subfolders) = folder.subfolders.get() else {
            return false;
        };
        subfolders
            .found
            .iter()
            .any(|(path, stamp)| disk::stamp(&folder.path.join(path)) != *stamp)
    }

    /// Returns the names of some of the Lua files here, without `.lua`, to guess what a typo meant.
    pub(super) fn some_module_names(&self) -> Vec<String> {
        const MAX_NAMES: usize = 5000;
        let paths: Vec<PathBuf> = match self {
            Self::None => Vec::new(),
            Self::Listed { files, .. } => files.keys().map(PathBuf::from).collect(),
            Self::Disk(folder) => (folder.subfolders().found.iter())
                .flat_map(|(path, _)| disk::entries(&folder.path.join(path)))
                .take(MAX_NAMES)
                .map(|entry| entry.path())
                .collect(),
        };
        let mut names: Vec<String> = paths
            .iter()
            .filter_map(|path| path.file_name()?.to_str()?.strip_suffix(".lua"))
            .map(String::from)
            .collect();
        names.sort();
        names
    }
}

impl DiskFolder {
    fn subfolders(&self) -> &Subfolders {
        self.subfolders
            .get_or_init(|| Subfolders::below(&self.path))
    }
}

impl Subfolders {
    fn below(root: &Path) -> Self {
        let mut subfolders = Self::default();
        subfolders.found.push((PathBuf::new(), disk::stamp(root)));
        let mut next = 0;
        while let Some((parent, _)) = subfolders.found.get(next).cloned() {
            if parent.components().count() == LEVELS_SEARCHED || subfolders.is_cut_short {
                break;
            }
            subfolders.add_children(root, &parent);
            next += 1;
        }
        subfolders
    }

    fn add_children(&mut self, root: &Path, parent: &Path) {
        let mut children = Vec::new();
        for entry in disk::entries(&root.join(parent)) {
            if self.names_read == limits::SEARCHED_NAMES {
                self.is_cut_short = true;
                break;
            }
            self.names_read += 1;
            if is_worth_searching(&entry) {
                children.push(parent.join(entry.file_name()));
            }
        }
        children.sort();
        let room = 1 + limits::SEARCHED_FOLDERS - self.found.len();
        self.is_cut_short |= children.len() > room;
        for child in children.into_iter().take(room) {
            let stamp = disk::stamp(&root.join(&child));
            self.found.push((child, stamp));
        }
    }
}

fn is_worth_searching(entry: &std::fs::DirEntry) -> bool {
    if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
        return false;
    }
    let name = entry.file_name();
    let name = name.to_string_lossy();
    !(name.starts_with('.') || name == "target" || name == "node_modules")
}

/// Joins a path's parts with `/` on every system. Returns `None` if it could lead out of a folder.
pub(super) fn name_of(relative: &Path) -> Option<String> {
    let parts = relative.components().map(|part| match part {
        Component::Normal(part) => Some(part.to_string_lossy()),
        _ => None,
    });
    Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
}
