//! Puts one pupil's game together from their files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use super::SubmittedGame;
use super::tree::{ClassFile, ClassFolder, ReadBudget};
use crate::language::Message;
use crate::limits;
use crate::source::picture::Picture;
use crate::source::tokens::{TokenKind, tokens};
use crate::source::{GOALS_NAME, SourceFile};
use crate::text::composed;
use crate::workspace::sharing::{
    ABOUT_NAME, Bundle, BundleSubject, MAIN_NAME, author_in, is_lua, is_picture, is_safe_name,
};

/// Some of a class's files, by their paths within a folder.
pub type FilesByPath<'a, 'b> = BTreeMap<String, &'b ClassFile<'a>>;

/// Returns the texts in quotes, any of which may name a file.
fn quoted_texts(lua: &[u8]) -> BTreeSet<String> {
    let file = SourceFile::decode("", lua);
    let texts = tokens(&file.text).filter(|token| token.kind == TokenKind::Text);
    texts.map(|token| composed(token.unquoted())).collect()
}

fn read_lua(file: &ClassFile, budget: &ReadBudget) -> Result<Vec<u8>, Message> {
    file.read(SourceFile::MAX_BYTES_READ, budget)
}

/// Shrinks a picture. One that cannot be shown is kept as it is, so that the rules are told why.
fn shrunk(picture: Vec<u8>) -> Vec<u8> {
    Picture::decode(&picture).map_or(picture, |small| small.bytes().to_vec())
}

fn read_picture(file: &ClassFile, budget: &ReadBudget) -> Result<Vec<u8>, Message> {
    file.read(limits::PICTURE_BYTES + 1, budget).map(shrunk)
}

/// Returns the last part of what `require` would be given for this file.
fn module_name(path: &str) -> &str {
    let stem = path.trim_end_matches(".lua").trim_end_matches("/init");
    stem.rsplit('/').next().unwrap_or(stem)
}

/// Returns the paths of the Lua files that `main` names, and that those name in turn.
pub fn loaded_by(main: &str, files: &FilesByPath, budget: &ReadBudget) -> BTreeSet<String> {
    let mut by_module: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for path in files.keys().filter(|path| is_lua(path) && *path != main) {
        by_module.entry(module_name(path)).or_default().push(path);
    }
    let mut loaded = BTreeSet::new();
    let mut waiting = vec![main];
    while let Some(path) = waiting.pop() {
        for text in quoted_texts(&read_lua(files[path], budget).unwrap_or_default()) {
            let last_part = text.rsplit(['.', '/']).next().unwrap_or_default();
            let named = by_module.remove(last_part).unwrap_or_default();
            loaded.extend(named.iter().map(|&path| path.to_owned()));
            waiting.extend(named);
        }
    }
    loaded
}

/// Returns `rules.lua`, or else what was meant to be it, such as `Rules.lua.txt`.
pub fn main_in<'a>(folder: &'a ClassFolder) -> Option<&'a str> {
    let names = folder.files.iter().map(|file| &*file.name);
    let mains = names.filter(|name| name.to_lowercase().starts_with(MAIN_NAME));
    mains.min_by_key(|name| (*name != MAIN_NAME, *name))
}

/// Finds the one Lua file that loads all the others, among two or more with no `rules.lua`.
pub fn root_among(files: &FilesByPath, budget: &ReadBudget) -> Option<String> {
    /// A folder with more is a class, and trying each file would be slow.
    const MAX_FILES: usize = 20;
    let paths: Vec<&String> = files
        .keys()
        .filter(|path| is_lua(path) && *path != GOALS_NAME)
        .collect();
    if !(2..=MAX_FILES).contains(&paths.len()) {
        return None;
    }
    let loads_all = |main: &&&String| {
        let loaded = loaded_by(main, files, budget);
        paths
            .iter()
            .all(|path| path == *main || loaded.contains(*path))
    };
    paths
        .iter()
        .filter(|path| !path.contains('/'))
        .find(loads_all)
        .map(|&path| path.clone())
}

/// Whether a file at this path goes with the game in its folder.
pub fn is_part_of_a_game(path: &str) -> bool {
    path == ABOUT_NAME || ((is_lua(path) || is_picture(path)) && is_safe_name(path))
}

/// Puts together a game that has a folder to itself.
pub fn in_folder(
    main: &str,
    files: &FilesByPath,
    budget: &ReadBudget,
) -> Result<SubmittedGame, Message> {
    let mut contents = BTreeMap::from([(MAIN_NAME.to_owned(), read_lua(files[main], budget)?)]);
    let mut author = None;
    for (path, file) in files {
        // The class's goals are the only ones that count.
        if !is_part_of_a_game(path) || path == main || path == GOALS_NAME {
            continue;
        }
        if path == ABOUT_NAME {
            author = author_in(&read_lua(file, budget)?);
        } else if is_lua(path) {
            contents.insert(path.clone(), read_lua(file, budget)?);
        } else {
            contents.insert(path.clone(), read_picture(file, budget)?);
        }
        if contents.len() > limits::GAME_FILES {
            break;
        }
    }
    let mut game = Bundle::new("", contents).map_err(|fault| fault.message())?;
    game.author = author;
    Ok(SubmittedGame::new(game, main))
}

/// The pictures that lie beside a class's loose files. Any of them may belong to any pupil.
#[derive(Default)]
pub struct SharedPictures<'a, 'b> {
    by_path: FilesByPath<'a, 'b>,
    /// The paths of the pictures that some file has named.
    pub used: BTreeSet<String>,
}

impl<'a, 'b> SharedPictures<'a, 'b> {
    pub fn among(mut files: FilesByPath<'a, 'b>) -> Self {
        files.retain(|path, _| is_picture(path));
        Self {
            by_path: files,
            used: BTreeSet::new(),
        }
    }

    /// A file that the teacher has named on its own has its pictures beside it on the disk.
    fn read(&mut self, path: &str, rules: &ClassFile, budget: &ReadBudget) -> Option<Vec<u8>> {
        if let Some(file) = self.by_path.get(path) {
            self.used.insert(path.to_owned());
            return read_picture(file, budget).ok();
        }
        let (store, rules_path) = rules.place()?;
        let folder = rules_path.parent().unwrap_or(Path::new(""));
        let spellings = [path.to_owned(), path.nfd().collect()];
        let found = spellings
            .map(|path| folder.join(path))
            .into_iter()
            .find(|path| store.exists(path))?;
        read_picture(&ClassFile::stored(store, &found, ""), budget).ok()
    }

    /// Returns the paths that a text in the rules may stand for. `name .. ".png"` could be any PNG.
    fn named_by(&self, text: &str) -> Vec<String> {
        if text.starts_with('.') && !text.contains('/') {
            let paths = self.by_path.keys().filter(|path| path.ends_with(text));
            return paths.take(limits::PICTURES).cloned().collect();
        }
        vec![text.trim_start_matches("./").to_owned()]
    }
}

/// Makes a game of a file that shares its folder with other pupils'. It gets the pictures that it
/// names, and no other Lua.
pub fn loose(
    file: &ClassFile,
    lua: Vec<u8>,
    pictures: &mut SharedPictures,
    budget: &ReadBudget,
) -> Result<SubmittedGame, Message> {
    let mut contents = BTreeMap::new();
    for text in quoted_texts(&lua).iter().filter(|text| is_picture(text)) {
        for path in pictures
            .named_by(text)
            .into_iter()
            .filter(|path| is_safe_name(path))
        {
            contents.extend(
                pictures
                    .read(&path, file, budget)
                    .map(|picture| (path, picture)),
            );
        }
    }
    contents.insert(MAIN_NAME.to_owned(), lua);
    let game =
        Bundle::new("", contents).map_err(|fault| fault.message_about(BundleSubject::ThisFile))?;
    Ok(SubmittedGame::new(game, &file.name))
}

/// Finds a classmate's file that these rules try to `require`.
pub fn neighbour_required_by(rules: &SourceFile, files: &FilesByPath) -> Option<String> {
    let mut words = tokens(&rules.text).filter(|token| token.text != "(");
    let mut required = std::iter::from_fn(|| {
        words.find(|token| token.text == "require")?;
        Some(format!("{}.lua", composed(words.next()?.unquoted())))
    });
    required.find(|name| *name != rules.name && files.contains_key(name))
}
