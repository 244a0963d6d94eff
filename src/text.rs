//! Small jobs on text that came from a user.

use std::io::ErrorKind;

use unicode_normalization::UnicodeNormalization;

use crate::language::{Message, message};

/// Whether a terminal would obey the character, or it would reorder the text around it.
pub fn is_harmful(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Spells out each harmful character, so that it shows and does nothing. Lines and tabs stay.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if is_harmful(character) && !matches!(character, '\n' | '\t') {
            shown.extend(character.escape_unicode());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// Makes a text harmless, on one line, and at most `length` characters long.
pub fn one_line(text: &str, length: usize) -> String {
    let mut start: String = text.chars().take(length).collect();
    if start.len() < text.len() {
        start.pop();
        start.push('…');
    }
    harmless(&start).replace(['\n', '\t'], " ")
}

/// Joins each accent to its letter. A Mac keeps them apart in the names of files.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// Returns the candidate that `word` is most likely a typo for, if any is close.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let word = letters_of(word);
    let close_ones = candidates.into_iter().filter_map(|candidate| {
        let distance = distance_if_close(&word, &letters_of(candidate.as_ref()))?;
        Some((distance, candidate))
    });
    let (_, candidate) = close_ones.min_by_key(|(distance, _)| *distance)?;
    Some(candidate)
}

/// Returns the word in lower case, and without what people put between words.
fn letters_of(word: &str) -> String {
    const MAX_WORTH_COMPARING: usize = 80;
    word.chars()
        .filter(|character| !matches!(character, '_' | '-' | ' '))
        .take(MAX_WORTH_COMPARING)
        .flat_map(char::to_lowercase)
        .collect()
}

/// Two words are close if one letter in three differs, or if one starts with the whole of the
/// other.
fn distance_if_close(word: &str, other: &str) -> Option<usize> {
    let length = word.chars().count();
    let distance = strsim::osa_distance(word, other);
    let is_long_enough = length.min(other.len()) >= 4;
    let shares_start = is_long_enough && (word.starts_with(other) || other.starts_with(word));
    (distance <= length / 3 || shares_start).then_some(distance)
}

/// Writes a number with at most two decimals, and none that it does not need.
pub fn short_number(number: f64) -> String {
    format!("{number:.2}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

/// A number to 14 digits, as Lua prints one.
pub fn exact_number(number: f64) -> String {
    let rounded: f64 = format!("{number:.13e}").parse().unwrap_or(number);
    format!("{rounded:?}").trim_end_matches(".0").into()
}

/// Returns the reason for an error, to stand in a sentence. A rare one is in the system's own words.
pub fn reason(error: &std::io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => message!("system-not-found"),
        ErrorKind::PermissionDenied => message!("system-permission-denied"),
        ErrorKind::StorageFull => message!("system-storage-full"),
        ErrorKind::ReadOnlyFilesystem => message!("system-read-only"),
        ErrorKind::IsADirectory => message!("system-is-a-folder"),
        ErrorKind::NotADirectory => message!("system-not-a-folder"),
        _ => {
            let words = error.to_string();
            let (words, _number) = words.split_once(" (os error").unwrap_or((&words, ""));
            words.trim_end_matches('.').to_lowercase().into()
        }
    }
}

/// Returns the rows of a map or of pixel art, without the blank lines around them or the indent
/// that they share.
pub fn rows(drawing: &str) -> Vec<&str> {
    let lines: Vec<&str> = drawing
        .trim_end()
        .lines()
        .map(str::trim_end)
        .skip_while(|line| line.is_empty())
        .collect();
    let indents = lines
        .iter()
        .filter_map(|line| line.find(|symbol| symbol != ' ' && symbol != '\t'));
    let indent = indents.min().unwrap_or(0);
    lines
        .iter()
        .map(|line| line.get(indent..).unwrap_or_default())
        .collect()
}

/// Returns the text with `new` in the place of these bytes.
pub fn spliced(text: &str, place: std::ops::Range<usize>, new: &str) -> String {
    [&text[..place.start], new, &text[place.end..]].concat()
}

/// Returns the bytes of the line that this byte is on, without its line end.
pub fn line_around(text: &str, place: usize) -> std::ops::Range<usize> {
    let start = text[..place].rfind('\n').map_or(0, |end| end + 1);
    let length = text[start..].find('\n').unwrap_or(text.len() - start);
    start..start + length
}

/// A name from the code as a player would write it: `lit_mine` becomes "lit mine".
pub fn in_plain_words(name: &str) -> String {
    one_line(&name.replace('_', " "), 40)
}

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nearest_finds_slips_but_not_strangers() {
        let names = ["on_eat", "speed", "walls"];
        assert_eq!(nearest("onEat", names), Some("on_eat"));
        assert_eq!(nearest("sepde", names), None);
        assert_eq!(nearest("sepe", ["seep"]), Some("seep"));
        assert_eq!(nearest("banana", names), None);
    }

    #[test]
    fn one_line_cuts_between_characters() {
        assert_eq!(one_line("贪吃蛇贪吃蛇", 4), "贪吃蛇…");
        assert_eq!(one_line("a\nb\x1b", 10), "a b\\u{1b}");
    }
}
