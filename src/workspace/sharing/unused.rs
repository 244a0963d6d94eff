//! Finds the pictures in a game's folder that its rules do not use. They may be private photos.

use std::collections::BTreeSet;

use super::{Bundle, is_lua, is_picture};
use crate::source::tokens::{Kind, tokens};
use crate::source::{SourceFile, Version};
use crate::text::composed;

/// `playing` knows the names that play has worked out so far.
pub fn unused_pictures(game: &Bundle, playing: &Version) -> BTreeSet<String> {
    let (mut texts, mut words) = (BTreeSet::new(), BTreeSet::new());
    for (name, bytes) in game.files().iter().filter(|(name, _)| is_lua(name)) {
        for token in tokens(&SourceFile::decode(name, bytes).text) {
            match token.kind {
                Kind::Text => _ = texts.insert(composed(token.unquoted())),
                Kind::Name => _ = words.insert(token.text.to_owned()),
                _ => {}
            }
        }
    }
    let asked_for = playing.pictures.so_far();
    let is_unused = |name: &&String| {
        is_picture(name)
            && !asked_for.contains_key(*name)
            && !may_be_spelled(&composed(name), &texts, &words)
    };
    game.files().keys().filter(is_unused).cloned().collect()
}

/// In full, or in pieces as in `"face" .. number .. ".png"`, `food.name .. ".png"` and `"face%d.png"`.
fn may_be_spelled(name: &str, texts: &BTreeSet<String>, words: &BTreeSet<String>) -> bool {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(0));
    let own_stem = stem.rsplit('/').next().unwrap_or(stem);
    let without_number = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_a_piece = |piece: &str| texts.contains(piece) || words.contains(piece);
    let is_its_template = |text: &String| {
        text.ends_with(ending)
            && text
                .split_once('%')
                .is_some_and(|(start, _)| start == without_number || is_a_piece(own_stem))
    };
    let is_in_pieces = texts.contains(ending)
        && (is_a_piece(own_stem) || without_number.is_empty() || texts.contains(without_number));
    texts.contains(name) || is_in_pieces || texts.iter().any(is_its_template)
}
