//! Finds the pictures in a game's folder that its rules do not use. They may be private photos.

use std::collections::BTreeSet;

use super::{Bundle, is_lua, is_picture};
use crate::source::Code;
use crate::source::tokens::TokenKind;
use crate::source::{SourceFile, Version};
use crate::text::composed;

/// The pictures of a game whose names its rules have neither written in full nor asked for in play.
#[derive(Default)]
pub struct UnnamedPictures {
    pub all: BTreeSet<String>,
    /// Those of `all` whose names the rules could not be putting together either.
    pub unused: BTreeSet<String>,
}

/// What a game's Lua files have that a file's name could be made of.
#[derive(Default)]
struct Pieces {
    texts: BTreeSet<String>,
    words: BTreeSet<String>,
    /// Texts that are joined on to something worked out, as in `number .. ".png"`.
    endings: BTreeSet<String>,
}

/// A photo may be named by a long number, and a game counts its pictures with short ones.
const MAX_DIGITS: usize = 3;

/// `playing` knows the names that play has worked out so far.
pub fn unnamed_pictures(game: &Bundle, playing: &Version) -> UnnamedPictures {
    let pieces = Pieces::of(game);
    let asked_for = playing.pictures.so_far();
    let mut pictures = UnnamedPictures::default();
    for name in game.files().keys().filter(|name| is_picture(name)) {
        let spelling = composed(name);
        if asked_for.contains_key(name) || pieces.texts.contains(&spelling) {
            continue;
        }
        pictures.all.insert(name.clone());
        if !pieces.may_spell(&spelling) {
            pictures.unused.insert(name.clone());
        }
    }
    pictures
}

impl Pieces {
    fn of(game: &Bundle) -> Self {
        let mut pieces = Self::default();
        for (name, bytes) in game.files().iter().filter(|(name, _)| is_lua(name)) {
            let file = SourceFile::decode(name, bytes);
            let code = Code::of(&file.text);
            for (index, token) in code.tokens.iter().enumerate() {
                if token.kind == TokenKind::Name {
                    pieces.words.insert(token.text.to_owned());
                } else if token.kind == TokenKind::Text {
                    let text = composed(token.unquoted());
                    if code.before(index, 1).text == ".."
                        && code.before(index, 2).kind != TokenKind::Text
                    {
                        pieces.endings.insert(text.clone());
                    }
                    pieces.texts.insert(text);
                }
            }
        }
        pieces
    }

    /// As in `"face" .. number .. ".png"`, `food.name .. ".png"` and `"face%d.png"`.
    fn may_spell(&self, name: &str) -> bool {
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(0));
        let own_stem = stem.rsplit('/').next().unwrap_or(stem);
        let start = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let is_numbered = stem.len() - start.len() <= MAX_DIGITS;
        let is_a_piece = self.texts.contains(own_stem) || self.words.contains(own_stem);
        let is_its_template = |text: &String| {
            let before_gap = text.split_once('%').map(|(before, _)| before);
            text.ends_with(ending)
                && before_gap.is_some_and(|before| is_a_piece || (is_numbered && before == start))
        };
        let follows_a_text = is_numbered && (start.is_empty() || self.texts.contains(start));
        (self.endings.contains(ending) && (is_a_piece || follows_a_text))
            || (self.texts.contains(ending) && self.texts.contains(stem))
            || self.texts.iter().any(is_its_template)
    }
}
