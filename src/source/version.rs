//! One version of the rules: the text of every file that a game loads.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::SourceFile;
use super::builtin;
use super::find::{Location, hidden_extension};
use crate::text::{nearest, one_line};

/// `require` looks this far down, and at this many names, so that a home folder does not slow it.
const SEARCH_DEPTH: usize = 3;
const SEARCH_ENTRIES: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub main: Arc<SourceFile>,
    /// What each `require` found, filled in as the file loads. `None` is a name that found nothing.
    pub required: BTreeMap<String, Option<Arc<SourceFile>>>,
    /// Mods and bots to load after the file, from the command line or the mod menu.
    pub added: Vec<String>,
    /// Mods that the file requires but the mod menu has switched off.
    pub muted: BTreeSet<String>,
}

impl Version {
    pub fn of(main: SourceFile) -> Self {
        Self::around(Arc::new(main))
    }

    pub fn around(main: Arc<SourceFile>) -> Self {
        Self {
            main,
            required: BTreeMap::new(),
            added: Vec::new(),
            muted: BTreeSet::new(),
        }
    }

    /// A built-in mod or bot, named on its own, is added to classic.
    pub fn at(location: &Location) -> Self {
        match location {
            Location::File(path) => {
                let path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                Self::of(SourceFile::read(name, &path))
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
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let file = Arc::new(SourceFile::read(&name, &path));
        self.required.insert(name.clone(), Some(file.clone()));
        self.added.push(name);
        file
    }

    /// Where `require` looks. A built-in or recorded game has no folder, so it never reads the disk.
    pub fn folder(&self) -> Option<&Path> {
        self.main.path.as_deref()?.parent()
    }

    pub fn files(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        std::iter::once(&self.main).chain(self.required.values().flatten())
    }

    pub fn file_named(&self, name: &str) -> Option<&Arc<SourceFile>> {
        self.files().find(|file| file.name == name)
    }

    /// Whether the files or the mod menu have switched this mod on.
    pub fn has_mod(&self, name: &str) -> bool {
        !self.muted.contains(name)
            && (self.required.contains_key(name) || self.added.iter().any(|it| it == name))
    }

    /// Whether any of the files assigns this global.
    pub fn assigns(&self, name: &str) -> bool {
        self.files()
            .any(|file| file.outline().assigned.contains(name))
    }

    /// The built-in that is playing, if the rules are not a file of the user's.
    pub fn built_in(&self) -> Option<&'static builtin::BuiltIn> {
        builtin::all()
            .iter()
            .find(|script| script.file == self.main)
    }

    /// The same files as they are on disk now.
    pub fn reread(&self) -> Self {
        let again = |file: &Arc<SourceFile>| {
            let fresh = file
                .path
                .as_ref()
                .map(|path| SourceFile::read(&file.name, path));
            // An unchanged file keeps what has been worked out about it.
            fresh
                .filter(|fresh| fresh != &**file)
                .map_or_else(|| file.clone(), Arc::new)
        };
        let mut version = Self {
            main: again(&self.main),
            ..self.clone()
        };
        if self.folder().is_none() && self.files().all(|file| file.path.is_none()) {
            return version;
        }
        let nearby = if self.required.is_empty() {
            Vec::new()
        } else {
            self.nearby()
        };
        for (name, file) in &mut version.required {
            let found = self.find_among(name, &nearby);
            let is_on_disk = |file: &Arc<SourceFile>| file.path.is_some();
            // A file of the user's that has gone is a problem, not a quiet switch to a built-in.
            *file = match file.as_ref().filter(|file| is_on_disk(file)).map(again) {
                Some(old) if old.fault.is_none() || !found.as_ref().is_some_and(is_on_disk) => {
                    Some(old)
                }
                _ => found,
            };
        }
        version
    }

    /// What `require` finds for a name that this version has not met yet.
    pub fn find(&self, name: &str) -> Option<Arc<SourceFile>> {
        self.find_among(name, &self.nearby())
    }

    fn find_among(&self, name: &str, nearby: &[PathBuf]) -> Option<Arc<SourceFile>> {
        let wanted = PathBuf::from(name.replace('.', "/") + ".lua");
        let own = self.folder().and_then(|folder| {
            // `tiny.lua` that requires "tiny" means the built-in, not itself.
            let candidates =
                std::iter::once(&wanted).chain(nearby.iter().filter(|it| it.ends_with(&wanted)));
            let mut candidates = candidates.filter(|it| Some(folder.join(it)) != self.main.path);
            let relative = candidates.find(|it| is_inside(folder, &folder.join(it)))?;
            let name = relative.to_string_lossy().replace('\\', "/");
            Some(Arc::new(SourceFile::read(name, &folder.join(relative))))
        });
        own.or_else(|| builtin::named(name).map(|script| script.file.clone()))
    }

    /// The Lua files in and below the folder, nearest first.
    fn nearby(&self) -> Vec<PathBuf> {
        let Some(folder) = self.folder() else {
            return Vec::new();
        };
        let is_worth_a_look = |entry: &walkdir::DirEntry| {
            let name = entry.file_name().to_string_lossy();
            entry.depth() == 0
                || !(name.starts_with('.') || name == "target" || name == "node_modules")
        };
        let level = |depth| {
            let walk = WalkDir::new(folder)
                .max_depth(depth)
                .sort_by_file_name()
                .into_iter();
            let entries = walk
                .filter_entry(is_worth_a_look)
                .flatten()
                .take(SEARCH_ENTRIES);
            entries.filter(move |entry| entry.depth() == depth)
        };
        (1..=SEARCH_DEPTH)
            .flat_map(level)
            .filter(|entry| entry.path().extension().is_some_and(|it| it == "lua"))
            .filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_owned()))
            .collect()
    }

    /// Why `require` found nothing for `name`.
    pub fn explain_missing(&self, name: &str) -> String {
        let shown = one_line(name, 60);
        if let Some(stem) = name.strip_suffix(".lua") {
            return format!(
                "Leave out `.lua`: write `require \"{}\"`.",
                one_line(stem, 60)
            );
        }
        let outside = format!(
            "`require` only loads files in the rules file's own folder, and \"{shown}\" leads out of it."
        );
        if name.contains("..") || name.starts_with(['/', '\\', '.', '~']) || name.contains(':') {
            return outside;
        }
        if let Some(path) = self
            .folder()
            .map(|it| it.join(name.replace('.', "/") + ".lua"))
        {
            if path.is_symlink() {
                return outside;
            }
            if let Some(sentence) = hidden_extension(&path) {
                return sentence;
            }
        }
        if self.main.name.strip_suffix(".lua") == Some(name) {
            return format!(
                "This file is `{shown}.lua`, and a file cannot require itself. Delete this line."
            );
        }
        let own = self
            .nearby()
            .into_iter()
            .filter_map(|it| Some(it.file_stem()?.to_str()?.to_owned()));
        let names = own.chain(builtin::all().iter().map(|script| script.name.to_owned()));
        match nearest(name, names.filter(|it| it != name)) {
            Some(guess) => {
                format!(
                    "There is no file or built-in called \"{shown}\". Did you mean \"{guess}\"?"
                )
            }
            None => format!(
                "There is no `{shown}.lua` in this folder or the two levels below it, and no built-in of that name. `moonsnake list` shows the built-in ones."
            ),
        }
    }

    /// Equal for versions that differ only in comments and spacing. Stored with scores.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = fnv::FnvHasher::default();
        for file in self.files() {
            hasher.write(&file.outline().fingerprint.to_le_bytes());
        }
        hasher.finish()
    }
}

/// Links are followed first, so that neither `..` nor a link leads out of the folder.
fn is_inside(folder: &Path, path: &Path) -> bool {
    let real = || Some((folder.canonicalize().ok()?, path.canonicalize().ok()?));
    path.starts_with(folder)
        && real().is_some_and(|(folder, path)| path.starts_with(folder) && path.is_file())
}
