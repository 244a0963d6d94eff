//! The emoji that can be shown, and their names.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// Each line has an emoji, and then its names.
const LIST: &str = include_str!("../../assets/emoji/names.txt");
const JOINER: char = '\u{200d}';
const SKIN_TONES: RangeInclusive<char> = '\u{1f3fb}'..='\u{1f3ff}';

static BY_SPELLING: LazyLock<FxHashMap<String, &'static str>> = LazyLock::new(|| {
    let mut by_spelling = FxHashMap::default();
    for line in LIST.lines() {
        let emoji = line.split(' ').next().unwrap_or(line);
        for spelling in line.split(' ') {
            by_spelling.entry(plain(spelling)).or_insert(emoji);
        }
    }
    by_spelling
});

/// The emoji that is typed or named. For one that is joined from several, its first part will do.
pub fn find(written: &str) -> Option<&'static str> {
    let spelling = plain(written);
    let first_part = spelling.split(JOINER).next()?;
    let found = BY_SPELLING.get(&spelling).or(BY_SPELLING.get(first_part));
    found.copied()
}

/// Whether [`find`] gives this very emoji, and not a plainer one in its place.
pub fn is_exact(written: &str) -> bool {
    let has_skin_tone = written.contains(|character| SKIN_TONES.contains(&character));
    !has_skin_tone && BY_SPELLING.contains_key(&plain(written))
}

/// Each emoji, with its names between spaces.
pub fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    LIST.lines().filter_map(|line| line.split_once(' '))
}

pub fn names() -> impl Iterator<Item = &'static str> {
    LIST.lines().flat_map(|line| line.split(' ').skip(1))
}

/// Makes a spelling lower case, and drops its gaps, variation selectors and skin tones.
fn plain(written: &str) -> String {
    let matters = |character: &char| {
        !matches!(character, ' ' | '_' | ':' | '\u{fe0e}' | '\u{fe0f}')
            && !SKIN_TONES.contains(character)
    };
    let characters = written.chars().filter(matters);
    characters.flat_map(char::to_lowercase).collect()
}
