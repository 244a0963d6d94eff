//! Makes each link one word: it joins those that mail has broken, and parts them from what follows.

use super::records::address_start;
use crate::workspace::sharing::{BundleError, link};

/// A word that is this long is a piece of a link, and no name.
const MIN_PIECE_LENGTH: usize = 30;

/// Returns the same text with each link on one line, and `\n` at each line's end. The lines that
/// are joined on stay as blank ones, so that every line keeps its number.
pub fn joined_links(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A reply has `>` before each line that it quotes.
    let lines: Vec<&str> = text
        .lines()
        .map(|line| line.trim_start_matches(['>', ' ']))
        .collect();
    let mut joined = String::new();
    let mut rest = &lines[..];
    while let Some((line, below)) = rest.split_first() {
        let pieces = pieces_that_finish(line, below);
        joined += if pieces == 0 { line } else { line.trim_end() };
        joined.extend(below[..pieces].iter().map(|piece| piece.trim_end()));
        joined += &"\n".repeat(pieces + 1);
        rest = &below[pieces..];
    }
    joined
}

/// Puts a space after each link that runs into other writing, since Chinese has none between words.
/// A game's data is all ASCII, though the address before it need not be.
pub fn spaced_links(text: &str) -> String {
    let mut spaced = String::new();
    for (index, part) in text.split_inclusive(link::MARK).enumerate() {
        let is_past_data = |letter: char| !letter.is_ascii_graphic() || ",;|\"".contains(letter);
        match part.find(is_past_data) {
            Some(end) if index > 0 && !part.as_bytes()[end].is_ascii() => {
                spaced.extend([&part[..end], " ", &part[end..]]);
            }
            _ => spaced += part,
        }
    }
    spaced
}

/// Returns how many of the lines below belong to an address at the end of this one. A game's data
/// knows where it ends, so a short last piece is told from the next pupil's name by trying it.
fn pieces_that_finish(line: &str, below: &[&str]) -> usize {
    let last_word = line.split_whitespace().next_back().unwrap_or_default();
    let Some(start) = address_start(last_word) else {
        return 0;
    };
    let candidates = candidates_after(last_word, below);
    let with_pieces =
        |count: usize| format!("{}{}", &last_word[start..], candidates[..count].concat());
    let is_unfinished = |&count: &usize| {
        matches!(
            link::read(&with_pieces(count)),
            Err(BundleError::Cut | BundleError::Damaged | BundleError::NoGame)
        )
    };
    if candidates.is_empty() || !is_unfinished(&0) {
        return 0;
    }
    let counts: Vec<usize> = (0..=candidates.len()).collect();
    match counts.partition_point(is_unfinished) {
        enough if enough <= candidates.len() => enough,
        _ => candidates
            .iter()
            .take_while(|piece| piece.len() >= MIN_PIECE_LENGTH)
            .count(),
    }
}

/// Returns the first word of each line that could go on with an address. The last may have words
/// after it.
fn candidates_after<'a>(address: &str, lines: &[&'a str]) -> Vec<&'a str> {
    let mut candidates: Vec<&str> = Vec::new();
    for line in lines {
        // A link from the desktop has no host, and starts with the page's name.
        let may_lack_its_page = candidates.last().unwrap_or(&address).ends_with('/');
        let has_page = line.starts_with("moonsnake.html") && !may_lack_its_page;
        let starts_another = line.contains("://") || has_page || line.contains(" moonsnake.html");
        let mut words = line.split_whitespace();
        let Some(first) = words.next().filter(|_| !starts_another) else {
            break;
        };
        candidates.push(first);
        if words.next().is_some() {
            break;
        }
    }
    candidates
}
