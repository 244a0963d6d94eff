//! Tells a pupil's name from the other words that come with a link.

use crate::language::{Message, message};
use crate::text::one_line;
use crate::workspace::class::names::is_chinese;

/// Words of a message, such as "Here is my game".
const MESSAGE_WORDS: &[&str] = &[
    "a", "attached", "dear", "done", "finished", "from", "game", "hello", "here", "here's", "hi",
    "homework", "is", "it", "link", "links", "me", "mine", "my", "of", "please", "regards", "see",
    "sent", "thanks", "the", "this", "wrote",
];
/// Chinese has no spaces, so these are looked for anywhere in a label. None is found in names.
const CHINESE_MESSAGE_WORDS: &[&str] = &[
    "我", "老师", "你好", "您好", "谢谢", "这是", "作业", "游戏", "链接", "附件", "收到", "接龙",
    "写道", "课",
];
/// What comes before a pupil's name, in a mail's heading or in a message that follows a pattern.
const SENDER_FIELDS: &[&str] = &["From:", "发件人：", "发件人:", "姓名：", "姓名:"];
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

/// Whether a cell is a date, a time or a number, such as `2027/01/08 9:01:07 AM GMT+1` or
/// `2027年1月8日 9时01分`.
pub fn is_timestamp(cell: &str) -> bool {
    let starts_with_a_digit = cell.starts_with(|first: char| first.is_ascii_digit());
    let mut letters = cell.chars().filter(|letter| letter.is_alphabetic());
    let has_only_units = letters.all(|letter| "年月日上下午时点分秒".contains(letter));
    starts_with_a_digit && (has_only_units || cell.contains(':'))
}

pub fn looks_like_a_name(label: &str) -> bool {
    let is_a_field_of_a_mail = label.contains(": ") || label.contains('：');
    label.contains(char::is_alphabetic)
        && label.split_whitespace().count() <= MAX_WORDS_IN_A_NAME
        && !is_timestamp(label)
        && !label.contains(['=', '[', ']', '{', '}', '\\', '!', '?', '！', '？', '。'])
        && !is_a_field_of_a_mail
        && !is_a_message(label)
        && !CHINESE_MESSAGE_WORDS
            .iter()
            .any(|word| label.contains(word))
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

/// Whether a label is two or more words that all start with a capital, or a Chinese name.
pub fn looks_like_a_full_name(label: &str) -> bool {
    let mut words = label.split_whitespace();
    let is_a_chinese_name =
        label.chars().all(is_chinese) && (2..=4).contains(&label.chars().count());
    is_a_chinese_name
        || (label.contains(' ') && words.all(|word| word.starts_with(char::is_uppercase)))
}

/// Returns the name in `张三的作业` ("Zhang San's homework") or `姓名：张三 链接` ("Name: Zhang San,
/// link"). Any other label is returned as it is.
pub fn without_caption(label: &str) -> &str {
    let name = after_sender_field(label).unwrap_or(label);
    let captions = ["的作业", "的游戏", "的链接", " 作业链接", " 链接", "，链接"];
    let before_caption = captions
        .iter()
        .find_map(|caption| name.strip_suffix(caption));
    trimmed(before_caption.unwrap_or(name))
}

fn after_sender_field(line: &str) -> Option<&str> {
    SENDER_FIELDS
        .iter()
        .find_map(|field| line.strip_prefix(field))
}

/// Returns the name and the address in `From: Ada Smith <ada@school.example>`, or in that without
/// `From:`.
pub fn sender_in(line: &str) -> Option<(&str, &str)> {
    let after_from = after_sender_field(line);
    let sender = after_from.unwrap_or(line).trim_end_matches('>');
    let (name, email) = sender.split_once('<').unwrap_or((sender, ""));
    let name = trimmed(name);
    let is_sender = after_from.is_some() || is_email(email);
    (is_sender && looks_like_a_name(name)).then_some((name, email))
}

/// Removes the marks that set a label apart from its link, or that number its line.
pub fn trimmed(label: &str) -> &str {
    let is_a_mark = |character: char| {
        character.is_whitespace() || ":,;|-–—•*<>(\"'：，；、。（【】“”".contains(character)
    };
    let mut label = label.trim_matches(is_a_mark);
    if !label.contains('（') {
        label = label.trim_end_matches('）');
    }
    let after_number = label.trim_start_matches(|character: char| character.is_ascii_digit());
    // Chinese puts no space after the number, as in `1.张三` and `1、张三`.
    let is_set_apart = |rest: &str| rest.starts_with(|first| first == ' ' || is_chinese(first));
    match after_number.strip_prefix(['.', ')', '、', '．', '）']) {
        Some(rest) if after_number.len() < label.len() && is_set_apart(rest) => rest.trim_start(),
        _ => label,
    }
}

pub fn without_link(words: &str) -> Message {
    message!(
        "class-skipped-words-without-link",
        words = one_line(words, 60)
    )
}
