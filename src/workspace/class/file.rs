//! Finds the work in one file, whatever it is called.

use std::collections::BTreeMap;
use std::path::Path;

use super::Piece;
use crate::engine::replay::looks_like_replay;
use crate::source::{GOALS_NAME, Version};
use crate::workspace::games::file_name;
use crate::workspace::sharing::{
    Bundle, Contents, MAIN_NAME, NamedFile, is_picture, link, read_files,
};

/// All but what lies about in any folder, so that no pupil is passed over for an odd file name.
pub fn could_be_work(path: &Path) -> bool {
    const OTHER_STARTS: &[&str] = &[".", "~$", "__macosx", "readme", "notes."];
    const OTHER_ENDINGS: &[&str] = &[
        ".csv", ".xlsx", ".json", ".jsonl", ".md", ".ini", ".db", "~",
    ];
    let name = file_name(path).to_lowercase();
    name != GOALS_NAME
        && !is_picture(&name)
        && !OTHER_STARTS.iter().any(|start| name.starts_with(start))
        && !OTHER_ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// `as_rules` is asked if the file turns out to be plain rules.
pub fn pieces_in(
    path: &Path,
    bytes: Vec<u8>,
    as_rules: impl FnOnce(Vec<u8>) -> Result<Version, String>,
) -> Vec<Piece> {
    let name = file_name(path);
    let lower_name = name.to_lowercase();
    let has_ending = |endings: &[&str]| endings.iter().any(|ending| lower_name.ends_with(ending));
    if has_ending(&[".replay", ".zip", ".html", ".htm"]) || looks_like_replay(&bytes) {
        return vec![unpacked_piece(path, bytes)];
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    // Rules may well have a link in a comment.
    if link::is_link(&text) && !(lower_name.contains(".lua") && text.contains("rules.")) {
        return linked(path, &text);
    }
    let mut piece = Piece::new(path, as_rules(bytes));
    if !has_ending(&[".lua"]) {
        piece.slip = Some(format!("The name of `{name}` should end in `.lua`."));
    }
    vec![piece]
}

pub fn loose_rules(bytes: Vec<u8>, pictures: &[NamedFile]) -> Result<Version, String> {
    let mut files = BTreeMap::from([(MAIN_NAME.to_owned(), bytes)]);
    let rules = String::from_utf8_lossy(&files[MAIN_NAME]).into_owned();
    for picture in pictures.iter().filter(|file| rules.contains(&file.name)) {
        files.insert(picture.name.clone(), picture.bytes.clone());
    }
    let bundle = Bundle::new("", files).map_err(|fault| fault.sentence("This file"))?;
    Ok(bundle.to_version())
}

/// For a replay, a saved page, or the zip of one game.
pub fn unpacked_piece(path: &Path, bytes: Vec<u8>) -> Piece {
    Piece::new(path, unpacked(file_name(path).to_lowercase(), bytes))
}

/// A replay is marked by the last rules in it.
fn unpacked(name: String, bytes: Vec<u8>) -> Result<Version, String> {
    match read_files(vec![NamedFile { name, bytes }]).pop() {
        Some(Ok(Contents::Game(bundle))) => Ok(bundle.to_version()),
        Some(Ok(Contents::Replay { journal, .. })) => {
            Ok(Version::clone(journal.version_at(journal.steps())))
        }
        Some(Err(refusal)) => Err(refusal.to_string()),
        Some(Ok(Contents::Pictures(_))) | None => Err("There are no rules in this file.".into()),
    }
}

/// A file may list a whole class, with a name and then a link on each line.
fn linked(path: &Path, text: &str) -> Vec<Piece> {
    let piece_of = |text: &str| {
        let bundle = link::read(text).map_err(|fault| fault.sentence("This link"));
        Piece::new(path, bundle.map(|bundle| bundle.to_version()))
    };
    let mut lines: Vec<&str> = text.lines().filter(|line| link::is_link(line)).collect();
    lines.dedup();
    if lines.len() <= 1 {
        return vec![piece_of(text)];
    }
    let named_piece = |line: &str| {
        let words = line.split_whitespace();
        let words: Vec<&str> = words.take_while(|word| !link::is_link(word)).collect();
        let mut piece = piece_of(line);
        if !words.is_empty() {
            piece.name = words.join(" ").trim_end_matches([':', ',']).to_owned();
        }
        piece
    };
    lines.into_iter().map(named_piece).collect()
}
