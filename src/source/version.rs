//! One version of the rules: the text of every file that a game loads.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::builtin::{self, BuiltIn, BuiltInKind};
use super::find::{HiddenEnding, Location};
use super::folder::name_of;
use super::picture::{Picture, PictureCache, PictureError};
use super::{Disk, FileReader, Folder, SourceFile, disk};
use crate::text::nearest;

/// The text of every file that a game loads, at one moment. No two of its files have the same name,
/// so a name says which file is meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Version {
    pub main: Arc<SourceFile>,
    /// Where `require` looks.
    pub folder: Folder,
    /// What each `require` found, filled in as the file loads. `None` is a name that found nothing.
    pub required: BTreeMap<String, Option<Arc<SourceFile>>>,
    /// The pictures are filled in as the rules ask for them.
    pub pictures: PictureCache,
    /// Mods to load after the file, from the command line or the mod menu.
    pub added: Vec<String>,
    /// Mods that the file requires but the mod menu has switched off.
    pub muted: BTreeSet<String>,
    /// Bots from outside the rules, which may only look and steer.
    pub bots: Vec<GuestBot>,
}

/// A bot that joins a game from outside its rules, with files of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GuestBot {
    pub name: String,
    pub files: Arc<Version>,
}

/// Why `require` found no file for a name.
#[derive(Clone, Debug)]
pub enum MissingModuleReason {
    HasEnding,
    OutsideFolder,
    HiddenEnding(HiddenEnding),
    IsMainFile,
    SearchCutShort,
    Unknown { guess: Option<String> },
}

impl Version {
    pub fn of(main: SourceFile) -> Self {
        Self::around(Arc::new(main))
    }

    /// Makes a version of one file. If `main` has a path, `require` looks beside it on the disk.
    pub fn around(main: Arc<SourceFile>) -> Self {
        let folder = main.path().and_then(Path::parent);
        Self {
            folder: folder.map_or(Folder::None, Folder::on_disk),
            main,
            required: BTreeMap::new(),
            pictures: PictureCache::default(),
            added: Vec::new(),
            muted: BTreeSet::new(),
            bots: Vec::new(),
        }
    }

    /// Reads the rules at a location. A built-in mod or bot, named on its own, is added to classic.
    pub fn at(location: &Location) -> Self {
        match location {
            Location::File(path) => {
                let path = absolute(path);
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                Self::around(Disk.read_source(&name, &path))
            }
            Location::BuiltIn(script) if script.kind.stands_alone() => {
                Self::around(script.file.clone())
            }
            Location::BuiltIn(script) => Self {
                added: vec![script.name.into()],
                ..Self::around(builtin::classic().file.clone())
            },
        }
    }

    /// Adds a file that the user named, which unlike a script's `require` may be anywhere.
    pub fn add_file(&mut self, path: &Path) -> Arc<SourceFile> {
        let path = disk::real_path(path).unwrap_or_else(|| absolute(path));
        let is_same = |file: &&Arc<SourceFile>| {
            let real_path = file.path().and_then(disk::real_path);
            real_path.as_ref() == Some(&path)
        };
        if let Some(known) = self.files().find(is_same) {
            return known.clone();
        }
        let key = self.unused_name(&path);
        // A file in the game's own folder has the name that `require` would give it.
        let own_name = self.folder.path_within(&path);
        let name = own_name.as_deref().and_then(name_of);
        let file = Disk.read_source(name.as_ref().unwrap_or(&key), &path);
        self.required.insert(key.clone(), Some(file.clone()));
        self.added.push(key);
        file
    }

    /// The first bot gets the player's snake, and each later one a snake of its own.
    pub fn add_bot(&mut self, name: &str, files: &Version) {
        let mut files = files.clone();
        files.bots.clear();
        let file_name = &files.main.name;
        if file_name == "rules.lua" || self.file_named(file_name).is_some() {
            files.main = Arc::new(files.main.renamed(format!("{name}/{file_name}")));
        }
        self.bots.push(GuestBot {
            name: name.into(),
            files: Arc::new(files),
        });
    }

    /// Returns as little of the end of a path as tells it from every other file.
    fn unused_name(&self, path: &Path) -> String {
        let is_taken = |name: &str| {
            self.required.contains_key(name)
                || self.file_named(name).is_some()
                || self.folder.file(Path::new(name)).is_some_and(|file| {
                    let real_path = file.path().and_then(disk::real_path);
                    real_path.as_deref() != Some(path)
                })
        };
        path.ancestors()
            .skip(1)
            .filter_map(|start| name_of(path.strip_prefix(start).ok()?))
            .find(|name| !is_taken(name))
            .unwrap_or_else(|| path.to_string_lossy().into_owned())
    }

    /// Returns the files alone, without what the mod menu or the command line has switched.
    pub fn without_switched_mods(&self) -> Self {
        Self {
            added: Vec::new(),
            muted: BTreeSet::new(),
            ..self.clone()
        }
    }

    /// Returns the files of the rules, and then those of the bots.
    pub fn files(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        let of_bots = self.bots.iter().flat_map(|bot| bot.files.own_files());
        self.own_files().chain(of_bots)
    }

    fn own_files(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        std::iter::once(&self.main).chain(self.required.values().flatten())
    }

    pub fn file_named(&self, name: &str) -> Option<&Arc<SourceFile>> {
        self.files().find(|file| file.name == name)
    }

    /// Whether the files or the mod menu have switched this mod on.
    pub fn has_mod(&self, name: &str) -> bool {
        let is_added = self.added.iter().any(|added| added == name);
        !self.muted.contains(name) && (self.required.contains_key(name) || is_added)
    }

    /// The built-in mods that are on.
    pub fn mods(&self) -> impl Iterator<Item = &'static BuiltIn> {
        builtin::of_kind(BuiltInKind::Mod).filter(|script| self.has_mod(script.name))
    }

    /// Returns the same files, with this mod switched on if it was off, and off if it was on. One that
    /// comes on switches its opposite off.
    pub fn with_mod_switched(mut self, name: &str) -> Self {
        if self.has_mod(name) {
            self.added.retain(|added| added != name);
            self.muted.insert(name.into());
        } else {
            self.muted.remove(name);
            self.added.push(name.into());
            // One mix has one record, so it must play the same in whatever order it was switched on.
            if self
                .added
                .iter()
                .all(|added| builtin::named(added).is_some())
            {
                self.added.sort();
            }
            if let Some(opposite) = builtin::opposite_of(name).filter(|other| self.has_mod(other)) {
                return self.with_mod_switched(opposite);
            }
        }
        self
    }

    /// Whether a game would notice no difference. Other Lua files in the folder do not count.
    pub fn plays_as(&self, other: &Self) -> bool {
        self.files().eq(other.files())
            && self.required == other.required
            && self.pictures == other.pictures
            && self.folder.listed_pictures() == other.folder.listed_pictures()
    }

    /// Whether a file that has text in `earlier` is empty or missing here.
    pub fn has_emptied_a_file_of(&self, earlier: &Self) -> bool {
        self.files()
            .any(|file| file.text.is_empty() && earlier.file_named(&file.name) != Some(file))
    }

    /// Whether any of the files assigns this global.
    pub fn assigns(&self, name: &str) -> bool {
        self.files()
            .any(|file| file.outline().assigned.contains(name))
    }

    /// Returns the built-in that is playing, if the rules are not a file of the user's.
    pub fn built_in(&self) -> Option<&'static BuiltIn> {
        builtin::all()
            .iter()
            .find(|script| script.file == self.main)
    }

    /// Returns a built-in lesson's goals, or else the `goals.lua` beside the rules, as it is now.
    pub fn goals(&self) -> Option<Arc<SourceFile>> {
        match self.built_in() {
            Some(script) => script.goals.clone(),
            None => self.folder.file(Path::new(super::GOALS_NAME)),
        }
    }

    /// Returns the same files as `reader` has them now.
    pub fn reread(&self, reader: &dyn FileReader) -> Self {
        let mut version = self.clone();
        let required = version.required.values_mut().flatten();
        for file in required.chain([&mut version.main]) {
            *file = reread_file(file, reader);
        }
        for bot in &mut version.bots {
            bot.files = Arc::new(bot.files.reread(reader));
        }
        let Some(folder) = self.folder_now(reader) else {
            return version;
        };
        let is_missing =
            |file: &Option<Arc<SourceFile>>| file.as_ref().is_none_or(|file| file.fault.is_some());
        // An unchanged folder keeps what its search has found, which is slow to find again.
        let has_changed = folder != self.folder || self.folder.has_changed_since_search();
        if has_changed {
            version.folder = folder;
        }
        if has_changed || version.required.values().any(is_missing) {
            version.search_again();
        }
        // Other rules may not want the same pictures, and a replay must hold none that it does not show.
        version.pictures = if version.files().eq(self.files()) {
            self.pictures.reread(&version.folder)
        } else {
            PictureCache::default()
        };
        version
    }

    /// Returns the game's folder as it is now, or `None` if it cannot change. A pupil's work is
    /// given no folder on the disk, and must never gain one, or it could load a classmate's files.
    fn folder_now(&self, reader: &dyn FileReader) -> Option<Folder> {
        if let Some(path) = self.folder.disk_path() {
            return Some(reader.folder(path));
        }
        let folder = reader.folder(self.main.path()?.parent()?);
        folder.disk_path().is_none().then_some(folder)
    }

    fn search_again(&mut self) {
        for (name, file) in self.required.clone() {
            let own = file.filter(|file| file.path().is_some());
            if own.as_ref().is_some_and(|own| own.fault.is_none()) {
                continue;
            }
            // A file of the user's that has gone is a problem, not a quiet switch to a built-in.
            let found = (self.folder.find(&name, &self.main))
                .or(own)
                .or_else(|| builtin::module(&name));
            self.required.insert(name, found);
        }
    }

    /// Returns what `require` finds for a name that this version has not met yet.
    pub fn find(&self, name: &str) -> Option<Arc<SourceFile>> {
        let own = self.folder.find(name, &self.main);
        own.or_else(|| builtin::module(name))
    }

    pub fn picture(&self, name: &str) -> Result<Picture, PictureError> {
        self.pictures.get(name, &self.folder)
    }

    pub fn why_missing(&self, name: &str) -> MissingModuleReason {
        if name.ends_with(".lua") {
            return MissingModuleReason::HasEnding;
        }
        if name.contains("..") || name.starts_with(['/', '\\', '.', '~']) || name.contains(':') {
            return MissingModuleReason::OutsideFolder;
        }
        if let Some(folder) = self.folder.disk_path() {
            let path = folder.join(name.replace('.', "/") + ".lua");
            if disk::exists(&path) && self.folder.path_within(&path).is_none() {
                return MissingModuleReason::OutsideFolder;
            }
            if let Some(hidden) = HiddenEnding::of(&path) {
                return MissingModuleReason::HiddenEnding(hidden);
            }
        }
        if self.main.name.strip_suffix(".lua") == Some(name) {
            return MissingModuleReason::IsMainFile;
        }
        if self.folder.is_search_cut_short() {
            return MissingModuleReason::SearchCutShort;
        }
        let built_ins = builtin::all().iter().map(|script| script.name.to_owned());
        let names = self.folder.some_module_names().into_iter().chain(built_ins);
        MissingModuleReason::Unknown {
            guess: nearest(name, names.filter(|other| other != name)),
        }
    }

    /// Returns a hash that ignores comments and spacing. It is stored with scores.
    pub fn fingerprint(&self) -> u64 {
        self.hash_of_files(|file| file.fingerprints().file)
    }

    /// Returns a hash that ignores looks as well. Records are kept by it.
    pub fn fingerprint_of_play(&self) -> u64 {
        self.hash_of_files(|file| file.fingerprints().play)
    }

    pub fn hash_of_files(&self, hash_of: impl Fn(&SourceFile) -> u64) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        for file in self.files() {
            hasher.write(&hash_of(file).to_le_bytes());
        }
        hasher.finish()
    }
}

fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

/// An unchanged file keeps what has been worked out about it.
fn reread_file(file: &Arc<SourceFile>, reader: &dyn FileReader) -> Arc<SourceFile> {
    let Some(path) = file.path() else {
        return file.clone();
    };
    let fresh = reader.read_source(&file.name, path);
    if fresh == *file { file.clone() } else { fresh }
}
