//! Says whose work a file is.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::Piece;
use crate::workspace::games::file_name;

/// `ada.lua`, `ada.lua.txt` and `ada/rules.lua` are all Ada's.
pub fn owner_of(path: &Path) -> String {
    const ENDINGS: &[&str] = &[
        "lua", "txt", "replay", "zip", "html", "htm", "url", "webloc", "rtf", "docx", "link",
    ];
    let name = file_name(path);
    let mut stem = name.as_str();
    while let Some((start, ending)) = stem.rsplit_once('.')
        && !start.is_empty()
        && ENDINGS.contains(&ending.to_lowercase().as_str())
    {
        stem = start;
    }
    match path.parent().and_then(Path::file_name) {
        Some(folder) if stem.eq_ignore_ascii_case("rules") => folder.to_string_lossy().into(),
        _ => stem.to_owned(),
    }
}

/// Those that share a name go by as much of their paths as tells them apart, or else by a number.
pub fn make_distinct(pieces: &mut [Piece]) {
    let mut namesakes: BTreeMap<String, Vec<&mut Piece>> = BTreeMap::new();
    for piece in pieces.iter_mut() {
        namesakes.entry(piece.name.clone()).or_default().push(piece);
    }
    for group in namesakes.values_mut().filter(|group| group.len() > 1) {
        let depths = group.iter().map(|piece| piece.path.iter().count());
        let tells_apart = |&parts: &usize| {
            let ends = group.iter().map(|piece| end_of(&piece.path, parts));
            ends.collect::<BTreeSet<_>>().len() == group.len()
        };
        if let Some(parts) = (1..=depths.max().unwrap_or(0)).find(tells_apart) {
            for piece in group {
                piece.name = end_of(&piece.path, parts);
            }
        }
    }
    let mut taken = BTreeSet::new();
    for piece in pieces {
        let plain = piece.name.clone();
        let mut number = 1;
        while !taken.insert(piece.name.clone()) {
            number += 1;
            piece.name = format!("{plain} ({number})");
        }
    }
}

/// A game goes by its folder.
fn end_of(path: &Path, parts: usize) -> String {
    let mut names: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    if names.len() > 1 {
        names.pop_if(|name| name == "rules.lua");
    }
    names[names.len().saturating_sub(parts)..].join("/")
}
