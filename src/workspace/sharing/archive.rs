//! A game of several files as a zip, and all of a user's games as one.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read, Write};

use serde::{Deserialize, Serialize};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Bundle, BundleError, MAIN_NAME, is_lua, is_picture, is_safe_name};
use crate::limits;

/// The file in a handed-in zip that says whose it is.
pub const ABOUT_NAME: &str = "moonsnake.json";
const ABOUT_VERSION: u64 = 1;

/// How much a zip may unpack to.
#[derive(Clone, Copy)]
struct ZipLimits {
    bytes: usize,
    files: usize,
}

const ONE_GAME_LIMITS: ZipLimits = ZipLimits {
    bytes: limits::GAME_BYTES,
    files: limits::GAME_FILES,
};
const ALL_GAMES_LIMITS: ZipLimits = ZipLimits {
    bytes: limits::ALL_GAMES_BYTES,
    files: limits::ALL_GAMES_FILES,
};

#[derive(Serialize, Deserialize)]
struct AuthorFile {
    version: u64,
    author: String,
}

/// Reads the author from the bytes of a file called [`ABOUT_NAME`].
pub fn author_in(about: &[u8]) -> Option<String> {
    let about: AuthorFile = serde_json::from_slice(about).ok()?;
    Some(about.author)
}

pub fn pack(bundle: &Bundle) -> Vec<u8> {
    let write_all = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in bundle.files() {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(bytes)?;
        }
        if let Some(author) = &bundle.author {
            zip.start_file(ABOUT_NAME, SimpleFileOptions::default())?;
            let about = AuthorFile {
                version: ABOUT_VERSION,
                author: author.clone(),
            };
            zip.write_all(&serde_json::to_vec(&about).expect("it is plain data"))?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write_all().expect("memory can be written")
}

/// Makes a zip with a folder for each game. It fails if the zip would be too big to open again.
pub fn pack_all(games: &[Bundle]) -> Result<Vec<u8>, BundleError> {
    let files = || games.iter().flat_map(Bundle::files);
    let bytes: usize = files().map(|(_, bytes)| bytes.len()).sum();
    if bytes > ALL_GAMES_LIMITS.bytes || files().count() > ALL_GAMES_LIMITS.files {
        return Err(BundleError::TooBig);
    }
    let write_all = || -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut taken = BTreeSet::new();
        for game in games {
            // Two homes for games may each have one of this name.
            let mut folder = game.name.clone();
            while !taken.insert(folder.to_lowercase()) {
                folder += "+";
            }
            for (name, bytes) in game.files() {
                zip.start_file(format!("{folder}/{name}"), SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
        }
        Ok(zip.finish()?.into_inner())
    };
    Ok(write_all().expect("memory can be written"))
}

/// Unpacks a zip in which each folder is a game. Returns `None` for a zip of any other kind.
pub fn unpack_all(bytes: &[u8]) -> Option<Result<BTreeMap<String, Vec<u8>>, BundleError>> {
    let zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let names: Vec<String> = zip.file_names().flatten().map(String::from).collect();
    let is_a_games_rules = |name: &&String| {
        name.split_once('/')
            .is_some_and(|(_, within)| within == MAIN_NAME)
    };
    let holds_several = !names.iter().any(|name| name == MAIN_NAME)
        && names.iter().filter(is_a_games_rules).count() > 1;
    holds_several.then(|| unpack(bytes, ALL_GAMES_LIMITS))
}

/// Returns the Lua files and the pictures of one game.
pub fn unpack_game(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, BundleError> {
    let files = unpack(bytes, ONE_GAME_LIMITS)?;
    match files.keys().find(|name| !is_safe_name(name)) {
        Some(name) => Err(BundleError::BadName(name.clone())),
        None => Ok(files),
    }
}

/// Unpacks a zip, whose names are a stranger's text. It stops at the limit, whatever the zip says
/// of its own size.
fn unpack(bytes: &[u8], most: ZipLimits) -> Result<BTreeMap<String, Vec<u8>>, BundleError> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| BundleError::Damaged)?;
    let mut files = BTreeMap::new();
    let mut room = most.bytes;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|_| BundleError::Damaged)?;
        // Some Windows programs write their own kind of slash.
        let name = entry
            .name()
            .map_err(|_| BundleError::Damaged)?
            .replace('\\', "/");
        if !entry.is_file() || is_hidden(&name) || !(is_lua(&name) || is_picture(&name)) {
            continue;
        }
        if files.len() == most.files {
            return Err(BundleError::TooManyFiles);
        }
        let mut contents = Vec::new();
        let read = entry.take(room as u64 + 1).read_to_end(&mut contents);
        let length = read.map_err(|_| BundleError::Damaged)?;
        room = room.checked_sub(length).ok_or(BundleError::TooBig)?;
        files.insert(name, contents);
    }
    while let Some(folder) = only_folder(&files) {
        let inner = |(name, bytes): (String, _)| (name[folder.len()..].to_owned(), bytes);
        files = files.into_iter().map(inner).collect();
    }
    Ok(files)
}

/// Whether a file is hidden, as the editor's type file is, and what a Mac adds to every zip.
fn is_hidden(name: &str) -> bool {
    let is_hidden_part = |part: &str| part.starts_with('.') && part != "..";
    name.split('/').any(is_hidden_part)
}

/// Returns the one folder that holds all the files, with its last slash. People zip a game's folder
/// as often as its files.
fn only_folder(files: &BTreeMap<String, Vec<u8>>) -> Option<String> {
    let (first, _) = files.first_key_value()?;
    let folder = &first[..=first.find('/')?];
    let holds_all = files.keys().all(|name| name.starts_with(folder));
    holds_all.then(|| folder.to_owned())
}
