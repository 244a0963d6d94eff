//! Work that comes with no disk behind it: what is dropped on the page, and pasted links.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::{Piece, gather, gather_files};
use crate::workspace::sharing::{NamedFile, link};
use crate::workspace::{MemoryStore, Store};

/// The files of a dropped folder have it in their names, and are read as that folder would be.
pub fn gather_dropped(files: Vec<NamedFile>) -> Vec<Piece> {
    let store = MemoryStore::default();
    let mut folders = BTreeSet::new();
    let mut loose = Vec::new();
    for file in files {
        let Some((folder, _)) = file.name.split_once('/') else {
            loose.push(file);
            continue;
        };
        folders.insert(PathBuf::from(folder));
        store
            .replace(Path::new(&file.name), &file.bytes)
            .expect("memory can be written");
    }
    let mut pieces = gather(&store, &Vec::from_iter(folders));
    pieces.extend(gather_files(loose));
    pieces
}

/// Each link goes by the words between it and the link before, or else by its game's name.
pub fn gather_links(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut name_above = String::new();
    let has_one_link = text
        .split_whitespace()
        .filter(|word| link::is_link(word))
        .count()
        == 1;
    for line in text.lines() {
        let mut words = Vec::new();
        for word in line.split_whitespace() {
            if !link::is_link(word) {
                words.push(word);
                continue;
            }
            let name_above = std::mem::take(&mut name_above);
            let name = if words.is_empty() {
                name_above
            } else {
                words.join(" ")
            };
            words.clear();
            // A mail program may have broken a lone link over several lines.
            pieces.push(linked_piece(&name, if has_one_link { text } else { word }));
        }
        if !words.is_empty() && !link::is_link(line) {
            name_above = words.join(" ");
        }
    }
    pieces
}

fn linked_piece(name: &str, text: &str) -> Piece {
    let bundle = link::read(text).map_err(|fault| fault.sentence("This link"));
    let game_name = bundle.as_ref().map_or("", |bundle| &bundle.name);
    let names = [name.trim_end_matches([':', ',', ' ', '-']), game_name];
    let name = names.into_iter().find(|name| !name.is_empty());
    let name = name.unwrap_or("A link").to_owned();
    let piece = Piece::new(Path::new(""), bundle.map(|bundle| bundle.to_version()));
    Piece { name, ..piece }
}
