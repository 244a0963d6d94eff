//! Collects a game's files from the store, to be copied or sent.

use std::collections::BTreeMap;
use std::path::Path;

use super::{Bundle, BundleError, MAIN_NAME, is_lua, is_picture, is_safe_name};
use crate::language::tr;
use crate::limits;
use crate::source::phrases::as_shown;
use crate::source::picture::Picture;
use crate::source::tokens::{TokenKind, tokens};
use crate::source::{Folder, GOALS_NAME, SourceFile, Version};
use crate::workspace::{Editors, Store, games};

/// A link in a folder can lead round in a circle.
const MAX_FOLDER: usize = 6;

#[derive(Default)]
struct FileCollector {
    by_name: BTreeMap<String, Vec<u8>>,
    bytes_read: usize,
    /// Whether pictures are shrunk. A photo as it was taken would make a link far too long.
    shrinks_pictures: bool,
}

/// Collects every Lua file and picture in a game's own folder.
pub fn gather_folder(store: &dyn Store, folder: &Path) -> Result<Bundle, BundleError> {
    let mut files = FileCollector::default();
    files.read_folder(store, folder, "")?;
    Bundle::new(&games::file_name(folder), files.by_name)
}

/// Collects the game as the user sees it: with the typing that is not saved, and the mods as they
/// are switched.
pub fn gather_playing(
    store: &dyn Store,
    playing: &Version,
    editors: &Editors,
) -> Result<Bundle, BundleError> {
    let mut files = FileCollector::around(store, playing)?;
    for editor in editors.all() {
        let file = editor.file();
        let is_playing = playing.files().any(|other| editor.is_of(other));
        let name = if editor.is_of(&playing.main) {
            MAIN_NAME
        } else if is_playing && (editor.is_edited() || !file.is_built_in()) {
            file.own_name()
        } else if editor.holds_goals_of(playing) {
            GOALS_NAME
        } else {
            continue;
        };
        if file.fault.is_some() && !editor.is_edited() {
            return Err(BundleError::Unreadable(file.name.clone()));
        }
        files.by_name.insert(name.to_owned(), editor.bytes());
    }
    files.write_in_switched_mods(playing);
    Bundle::new(&games::name_of(playing), files.by_name)
}

/// Collects rules as they stand, with what they name and nothing else that lies beside them.
pub fn gather_rules(store: &dyn Store, rules: &Version) -> Result<Bundle, BundleError> {
    let mut rules = rules.clone();
    rules.bots.clear();
    add_named_files(&mut rules);
    let mut files = FileCollector::around(store, &rules)?;
    for file in rules
        .required
        .values()
        .flatten()
        .filter(|file| !file.is_built_in() && is_safe_name(&file.name))
    {
        files
            .by_name
            .entry(file.name.clone())
            .or_insert(file.encode(&file.text));
    }
    let bytes = match rules.main.path() {
        Some(path) => store
            .read(path, SourceFile::MAX_BYTES_READ)
            .map_err(|_| BundleError::Unreadable(rules.main.name.clone()))?,
        None => rules.main.encode(&rules.main.text),
    };
    files.by_name.insert(MAIN_NAME.into(), bytes);
    files.write_in_switched_mods(&rules);
    Bundle::new(&games::name_of(&rules), files.by_name)
}

/// Rules that have not been loaded have yet to say what they require, so any text may be a file's name.
fn add_named_files(rules: &mut Version) {
    let mut waiting: Vec<_> = rules.files().cloned().collect();
    while let Some(file) = waiting.pop() {
        for token in tokens(&file.text).filter(|token| token.kind == TokenKind::Text) {
            let name = token.unquoted();
            if !rules.required.contains_key(name)
                && let Some(found) = rules.find(name).filter(|found| !found.is_built_in())
            {
                rules.required.insert(name.to_owned(), Some(found.clone()));
                waiting.push(found);
            }
        }
    }
}

/// Returns what goes with these rules, such as pictures and goals, by their paths within a game's
/// folder.
pub fn files_around(
    store: &dyn Store,
    rules: &Version,
) -> Result<BTreeMap<String, Vec<u8>>, BundleError> {
    Ok(FileCollector::around(store, rules)?.by_name)
}

impl FileCollector {
    fn around(store: &dyn Store, rules: &Version) -> Result<Self, BundleError> {
        let mut files = Self {
            shrinks_pictures: true,
            ..Self::default()
        };
        // Work from a zip or a drop has a path, but is in no folder of the store's.
        let is_stored = |main: &&Path| rules.folder.disk_path().is_some() || store.exists(main);
        match rules.main.path().filter(is_stored) {
            Some(main) => files.read_beside(store, main, rules)?,
            None => files.take_listed(&rules.folder),
        }
        // Those whose names play has worked out, and those of a replay.
        for (name, picture) in rules.pictures.usable() {
            if is_safe_name(&name) && is_picture(&name) {
                files
                    .by_name
                    .entry(name)
                    .or_insert(picture.bytes().to_vec());
            }
        }
        if let Some(goals) = rules.built_in().and_then(|lesson| lesson.goals.as_ref()) {
            let bytes = goals.encode(&as_shown(goals).text);
            files.by_name.insert(GOALS_NAME.into(), bytes);
        }
        Ok(files)
    }

    /// Rules may lie in a folder of other things, such as Downloads. Those are private, so there
    /// only the goals and the pictures that the rules name are taken.
    fn read_beside(
        &mut self,
        store: &dyn Store,
        main: &Path,
        playing: &Version,
    ) -> Result<(), BundleError> {
        let folder = main.parent().unwrap_or(main);
        if games::has_own_folder(store, main) {
            return self.read_folder(store, folder, "");
        }
        let all_tokens = playing.files().flat_map(|file| tokens(&file.text));
        let words = all_tokens.map(|token| token.unquoted());
        for name in words.filter(|word| is_picture(word)).chain([GOALS_NAME]) {
            let path = folder.join(name);
            if is_safe_name(name) && store.exists(&path) && !self.by_name.contains_key(name) {
                self.read(store, &path, name)?;
            }
        }
        Ok(())
    }

    /// `start` is the folder's own path within the game, with a slash at its end.
    fn read_folder(
        &mut self,
        store: &dyn Store,
        folder: &Path,
        start: &str,
    ) -> Result<(), BundleError> {
        for entry in store.list(folder) {
            let own_name = games::file_name(&entry.path);
            let name = format!("{start}{own_name}");
            if own_name.starts_with('.') {
                continue;
            }
            if entry.is_folder {
                if name.split('/').count() <= MAX_FOLDER {
                    self.read_folder(store, &entry.path, &format!("{name}/"))?;
                }
            } else if is_lua(&name) || is_picture(&name) {
                self.read(store, &entry.path, &name)?;
            }
        }
        Ok(())
    }

    fn read(&mut self, store: &dyn Store, path: &Path, name: &str) -> Result<(), BundleError> {
        let read = store.read(path, limits::GAME_BYTES.max(limits::PICTURE_BYTES) + 1);
        let mut bytes = read.map_err(|_| BundleError::Unreadable(name.to_owned()))?;
        if self.shrinks_pictures
            && is_picture(name)
            && let Ok(picture) = Picture::decode(&bytes)
        {
            bytes = picture.bytes().to_vec();
        }
        self.bytes_read += bytes.len();
        self.by_name.insert(name.to_owned(), bytes);
        if self.bytes_read > limits::GAME_BYTES {
            return Err(BundleError::TooBig);
        }
        if self.by_name.len() > limits::GAME_FILES {
            return Err(BundleError::TooManyFiles);
        }
        Ok(())
    }

    /// Takes the files of a game that came from elsewhere and could not be kept.
    fn take_listed(&mut self, folder: &Folder) {
        if let Folder::Listed { files, pictures } = folder {
            for (name, file) in pictures.iter() {
                if let Ok(picture) = &file.picture {
                    self.by_name.insert(name.clone(), picture.bytes().to_vec());
                }
            }
            for (name, file) in files.iter() {
                self.by_name.insert(name.clone(), file.encode(&file.text));
            }
        }
    }

    /// The mod menu changes no file, so its switches have to be put into words.
    fn write_in_switched_mods(&mut self, playing: &Version) {
        for name in &playing.muted {
            let text = format!("-- {}\n", tr!("sending-mod-is-off"));
            self.by_name
                .entry(format!("{name}.lua"))
                .or_insert(text.into_bytes());
        }
        let rules = self.by_name.entry(MAIN_NAME.into()).or_default();
        for name in playing.added.iter().filter(|name| playing.has_mod(name)) {
            // A mod from the command line goes by its file's name.
            let name = match playing.required.get(name) {
                Some(Some(file)) => file.own_name(),
                _ => name,
            };
            let module = name.trim_end_matches(".lua").replace('/', ".");
            rules.extend(format!("\nrequire {module:?}\n").bytes());
        }
    }
}
