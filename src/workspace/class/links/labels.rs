//! Tells a pupil's name from the other words that come with a link.

use crate::language::{Message, message};
use crate::text::one_line;

/// Words of a message, such as "Here is my game".
const MESSAGE_WORDS: &[&str] = &[
    "a", "attached", "dear", "done", "finished", "from", "game", "hello", "here", "here's", "hi",
    "homework", "is", "it", "link", "links", "me", "mine", "my", "of", "please", "regards", "see",
    "sent", "thanks", "the", "this", "wrote",
];
const MAX_WORDS_IN_A_NAME: usize = 6;

/// The words that go with a link in a list, sorted by how surely they are its pupil's name.
#[derive(Clone, PartialEq)]
pub enum NameLabel {
    /// The name is from a column of names, the link's own line, or the sender of a mail.
    Name(String),
    /// The only name on the lines beside the link's.
    Nearby(String),
    /// One of several things that could be the name.
    Guess(String),
    /// The words are a message such as "Here it is", or there are none.
    NoName,
}

pub fn is_email(text: &str) -> bool {
    text.contains('@') && text.contains('.') && !text.contains([' ', '/'])
}

/// Whether a cell is a date, a time or a number, such as `2027/01/08 9:01:07 AM GMT+1`.
pub fn is_timestamp(cell: &str) -> bool {
    let starts_with_a_digit = cell.starts_with(|first: char| first.is_ascii_digit());
    let has_no_letters = !cell.contains(char::is_alphabetic);
    starts_with_a_digit && (has_no_letters || cell.contains(':'))
}

pub fn looks_like_a_name(label: &str) -> bool {
    let is_a_field_of_a_mail = label.contains(": ");
    label.contains(char::is_alphabetic)
        && label.split_whitespace().count() <= MAX_WORDS_IN_A_NAME
        && !is_timestamp(label)
        && !label.contains(['=', '[', ']', '{', '}', '\\', '!', '?'])
        && !is_a_field_of_a_mail
        && !is_a_message(label)
}

/// "Nguyen The Anh" and "Ada A" are names, and "Hi Miss" and "Ada is ill" are not.
fn is_a_message(label: &str) -> bool {
    let words: Vec<&str> = (label.split_whitespace())
        .map(|word| word.trim_matches(|letter: char| !letter.is_alphanumeric()))
        .collect();
    let telling: Vec<&&str> = (words.iter())
        .filter(|word| **word != "A" && MESSAGE_WORDS.contains(&word.to_lowercase().as_str()))
        .collect();
    telling.len() * 2 >= words.len()
        || telling
            .iter()
            .any(|word| word.starts_with(char::is_lowercase))
}

/// Whether a label is two or more words that all start with a capital.
pub fn looks_like_a_full_name(label: &str) -> bool {
    let mut words = label.split_whitespace();
    label.contains(' ') && words.all(|word| word.starts_with(char::is_uppercase))
}

/// Returns the name and the address in `From: Ada Smith <ada@school.example>`, or in that without
/// `From:`.
pub fn sender_in(line: &str) -> Option<(&str, &str)> {
    let after_from = line.strip_prefix("From:");
    let sender = after_from.unwrap_or(line).trim_end_matches('>');
    let (name, email) = sender.split_once('<').unwrap_or((sender, ""));
    let name = trimmed(name);
    let is_sender = after_from.is_some() || is_email(email);
    (is_sender && looks_like_a_name(name)).then_some((name, email))
}

/// Removes the marks that set a label apart from its link, or that number its line.
pub fn trimmed(label: &str) -> &str {
    let is_a_mark = |character: char| {
        character.is_whitespace() || ":,;|-–—•*<>(\"'：，；、".contains(character)
    };
    let label = label.trim_matches(is_a_mark);
    let after_number = label.trim_start_matches(|character: char| character.is_ascii_digit());
    match after_number.strip_prefix(['.', ')']) {
        Some(rest) if after_number.len() < label.len() && rest.starts_with(' ') => {
            rest.trim_start()
        }
        _ => label,
    }
}

pub fn without_link(words: &str) -> Message {
    message!(
        "class-skipped-words-without-link",
        words = one_line(words, 60)
    )
}
