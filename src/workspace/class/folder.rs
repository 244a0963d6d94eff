//! Walks the folders of a class.

use std::path::Path;

use super::{Piece, file, zipped};
use crate::source::tokens::tokens;
use crate::source::{Location, Version, builtin};
use crate::text::reason;
use crate::workspace::games::{file_name, has_own_folder};
use crate::workspace::sharing::{MAIN_NAME, MOST_BYTES_READ, is_lua};
use crate::workspace::{Entry, Store};

/// As in `class/ada/handed-in/my-snake`. A link in a folder can lead round in a circle.
const DEEPEST_FOLDER: usize = 3;
const NO_RULES: &str = "There is no `rules.lua` in this folder.";

/// For a path that the teacher has named.
pub fn pieces_at(store: &dyn Store, path: &Path) -> Vec<Piece> {
    if !store.list(path).is_empty() {
        return in_folder(store, path, 0);
    }
    if zipped::is_zip(path)
        && let Ok(bytes) = store.read(path, MOST_BYTES_READ)
    {
        return zipped::pieces_in(path, bytes);
    }
    if store.exists(path) {
        return in_file(store, path);
    }
    let hidden = path.with_added_extension("txt");
    if store.exists(&hidden) {
        return in_file(store, &hidden);
    }
    let rules = match path.to_str().and_then(builtin::named) {
        Some(script) => Ok(Version::at(&Location::BuiltIn(script))),
        None => Err(format!("There is no `{}`.", path.display())),
    };
    vec![Piece::new(path, rules)]
}

fn in_file(store: &dyn Store, path: &Path) -> Vec<Piece> {
    let sentence = match store.read(path, MOST_BYTES_READ) {
        Ok(bytes) => return file::pieces_in(path, bytes, |_| Ok(store.open_game(path))),
        Err(error) if error.kind() == std::io::ErrorKind::IsADirectory => NO_RULES.into(),
        Err(error) => format!("`{}` cannot be read: {}.", file_name(path), reason(&error)),
    };
    vec![Piece::new(path, Err(sentence))]
}

pub fn in_folder(store: &dyn Store, folder: &Path, depth: usize) -> Vec<Piece> {
    let mut entries = store.list(folder);
    entries.retain(|entry| file::could_be_work(&entry.path));
    entries.sort_by_cached_key(|entry| (file_name(&entry.path).to_lowercase(), entry.path.clone()));
    if let Some(main) = main_among(&entries)
        && (depth > 0 || !is_a_class(store, main, &entries))
    {
        return in_file(store, main);
    }
    let mut pieces = Vec::new();
    for entry in &entries {
        if !entry.is_folder {
            pieces.extend(in_file(store, &entry.path));
        } else if depth < DEEPEST_FOLDER {
            pieces.extend(in_folder(store, &entry.path, depth + 1));
        }
    }
    match &mut pieces[..] {
        [] => pieces.push(Piece::new(folder, Err(NO_RULES.into()))),
        [only] if depth > 0 => only.name = file_name(folder),
        _ => {}
    }
    pieces
}

/// `rules.lua`, or else what was meant to be it, such as `Rules.lua.txt`.
fn main_among(entries: &[Entry]) -> Option<&Path> {
    let files = entries.iter().filter(|entry| !entry.is_folder);
    let mains = files.filter(|entry| file_name(&entry.path).to_lowercase().starts_with(MAIN_NAME));
    let main = mains.min_by_key(|entry| file_name(&entry.path) != MAIN_NAME)?;
    Some(&main.path)
}

/// One pupil who has not renamed their `rules.lua` must not hide all the others.
fn is_a_class(store: &dyn Store, main: &Path, entries: &[Entry]) -> bool {
    let holds_a_game = |entry: &Entry| entry.is_folder && store.exists(&entry.path.join(MAIN_NAME));
    let rules = store.read_source(MAIN_NAME, main);
    let is_a_stranger = |entry: &&Entry| {
        let name = file_name(&entry.path);
        let is_required =
            || tokens(&rules.text).any(|token| format!("{}.lua", token.unquoted()) == name);
        entry.path != main && is_lua(&name) && !is_required()
    };
    let has_strangers = entries.iter().filter(is_a_stranger).count() >= 2;
    let is_one_game = has_own_folder(store, main);
    entries.iter().any(holds_a_game) || (has_strangers && !is_one_game)
}
