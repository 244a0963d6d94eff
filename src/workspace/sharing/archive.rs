//! A game of several files as a zip.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use serde::{Deserialize, Serialize};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{Bundle, Fault, is_lua, is_picture, is_safe_name};
use crate::limits;

/// The file in a handed-in zip that says whose it is.
pub const ABOUT_NAME: &str = "moonsnake.json";
const ABOUT_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct About {
    version: u64,
    author: String,
}

/// From the bytes of a file called [`ABOUT_NAME`].
pub fn author_in(about: &[u8]) -> Option<String> {
    let about: About = serde_json::from_slice(about).ok()?;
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
            let about = About {
                version: ABOUT_VERSION,
                author: author.clone(),
            };
            zip.write_all(&serde_json::to_vec(&about).expect("it is plain data"))?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write_all().expect("memory can be written")
}

/// The Lua files and the pictures of one game.
pub fn unpack_game(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, Fault> {
    let files = unpack(bytes)?;
    match files.keys().find(|name| !is_safe_name(name)) {
        Some(name) => Err(Fault::BadName(name.clone())),
        None => Ok(files),
    }
}

/// The names are a stranger's text. It stops at the limit, whatever the zip says of its own size.
fn unpack(bytes: &[u8]) -> Result<BTreeMap<String, Vec<u8>>, Fault> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Fault::Damaged)?;
    let mut files = BTreeMap::new();
    let mut room = limits::GAME_BYTES;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|_| Fault::Damaged)?;
        // Some Windows programs write their own kind of slash.
        let name = entry.name().map_err(|_| Fault::Damaged)?.replace('\\', "/");
        if !entry.is_file() || is_hidden(&name) || !(is_lua(&name) || is_picture(&name)) {
            continue;
        }
        if files.len() == limits::GAME_FILES {
            return Err(Fault::TooManyFiles);
        }
        let mut contents = Vec::new();
        let read = entry.take(room as u64 + 1).read_to_end(&mut contents);
        let length = read.map_err(|_| Fault::Damaged)?;
        room = room.checked_sub(length).ok_or(Fault::TooBig)?;
        files.insert(name, contents);
    }
    while let Some(folder) = only_folder(&files) {
        let inner = |(name, bytes): (String, _)| (name[folder.len()..].to_owned(), bytes);
        files = files.into_iter().map(inner).collect();
    }
    Ok(files)
}

/// Such as the editor's type file, and what a Mac adds to every zip.
fn is_hidden(name: &str) -> bool {
    let is_hidden_part = |part: &str| part.starts_with('.') && part != "..";
    name.split('/').any(is_hidden_part)
}

/// People zip a game's folder as often as its files. With the slash at its end.
fn only_folder(files: &BTreeMap<String, Vec<u8>>) -> Option<String> {
    let (first, _) = files.first_key_value()?;
    let folder = &first[..=first.find('/')?];
    let holds_all = files.keys().all(|name| name.starts_with(folder));
    holds_all.then(|| folder.to_owned())
}
