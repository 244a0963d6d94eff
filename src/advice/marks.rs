//! Names punctuation marks. A mark alone is easy to misread, and a screen reader may skip it.

use super::as_code;
use crate::language::{Message, message};

/// Returns the name of a mark, such as "comma", with no article.
pub fn name(mark: &str) -> Option<Message> {
    Some(match mark {
        "," => message!("punctuation-comma"),
        "." => message!("punctuation-dot"),
        ".." => message!("punctuation-two-dots"),
        "..." => message!("punctuation-three-dots"),
        ":" => message!("punctuation-colon"),
        ";" => message!("punctuation-semicolon"),
        "(" => message!("punctuation-opening-round"),
        ")" => message!("punctuation-closing-round"),
        "[" => message!("punctuation-opening-square"),
        "]" => message!("punctuation-closing-square"),
        "{" => message!("punctuation-opening-curly"),
        "}" => message!("punctuation-closing-curly"),
        "\"" => message!("punctuation-double-quote"),
        "'" => message!("punctuation-single-quote"),
        "=" => message!("punctuation-equals"),
        "==" => message!("punctuation-double-equals"),
        "~=" => message!("punctuation-not-equal"),
        "<" => message!("punctuation-less"),
        ">" => message!("punctuation-greater"),
        "<=" => message!("punctuation-less-or-equal"),
        ">=" => message!("punctuation-greater-or-equal"),
        "+" => message!("punctuation-plus"),
        "-" => message!("punctuation-minus"),
        "*" => message!("punctuation-star"),
        "/" => message!("punctuation-slash"),
        "//" => message!("punctuation-double-slash"),
        "\\" => message!("punctuation-backslash"),
        "%" => message!("punctuation-percent"),
        "^" => message!("punctuation-caret"),
        "#" => message!("punctuation-hash"),
        "!" => message!("punctuation-exclamation"),
        "?" => message!("punctuation-question"),
        "_" => message!("punctuation-underscore"),
        "&" => message!("punctuation-ampersand"),
        "|" => message!("punctuation-bar"),
        "~" => message!("punctuation-tilde"),
        "@" => message!("punctuation-at"),
        "$" => message!("punctuation-dollar"),
        "!=" => message!("punctuation-exclamation-equals"),
        "!==" => message!("punctuation-exclamation-double-equals"),
        "===" => message!("punctuation-triple-equals"),
        "=<" => message!("punctuation-equals-less"),
        "<>" => message!("punctuation-less-greater"),
        "&&" => message!("punctuation-double-ampersand"),
        "||" => message!("punctuation-double-bar"),
        "**" => message!("punctuation-double-star"),
        _ => return None,
    })
}

/// Shows a piece of code in a sentence, with its name if it is a mark.
pub fn named(code: &str) -> Message {
    match name(code) {
        Some(name) => message!("punctuation-named", name, mark = code),
        None => as_code(code).into(),
    }
}
