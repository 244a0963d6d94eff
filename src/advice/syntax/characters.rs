//! Characters that come from slides, word processors and other keyboards.

use crate::advice::{Advice, Edit, marks};
use crate::language::{Message, message};
use crate::source::tokens::{TokenKind, tokens};
use crate::text::{is_harmful, line_around, one_line};

const QUOTES: &str = "“”„‘’‚«»「」`´″＂＇";

/// Returns advice on the character at `start`, which Lua has no use for outside quotes.
pub fn explain(text: &str, start: usize) -> Option<Advice> {
    let character = text[start..].chars().next()?;
    if QUOTES.contains(character) {
        let sentence = message!("character-curly-quote", character);
        return Some(Advice::with_edit(sentence, plain_quotes(text, start)));
    }
    if let Some(plain) = plain_form(character) {
        let sentence = ask_for_plain_form(character, &plain);
        return Some(Advice::with_edit(sentence, plain_forms(text, start)));
    }
    Some(match character {
        '!' => Advice::with_edit(
            message!("character-exclamation-mark"),
            Edit::Bytes(start..start + 1, "not ".into()),
        ),
        '?' => message!("character-question-mark").into(),
        '–' | '—' => message!("character-long-dash", character).into(),
        '\u{3000}' => Advice::with_edit(
            message!("character-full-width-space"),
            plain_spaces(text, start),
        ),
        _ if is_invisible(character) => {
            let code = format!("U+{:04X}", character as u32);
            let sentence = message!("character-invisible", code);
            Advice::with_edit(sentence, plain_spaces(text, start))
        }
        _ if character.is_alphabetic() => letter_in_name(text, start, character).into(),
        _ => message!(
            "character-useless",
            character = marks::named(&character.to_string())
        )
        .into(),
    })
}

/// Replaces each stray character in the rest of the line, outside its quotes and comments.
fn plain_forms(text: &str, start: usize) -> Edit {
    let rest = start..line_around(text, start).end;
    let mut plain = text[rest.clone()].to_owned();
    let strays = tokens(&text[rest.clone()]).filter(|token| token.kind == TokenKind::Stray);
    for stray in strays.collect::<Vec<_>>().into_iter().rev() {
        if let Some(form) = stray.text.chars().next().and_then(plain_form) {
            plain.replace_range(stray.start..stray.end(), &form);
        }
    }
    Edit::Bytes(rest, plain)
}

/// Replaces the curly quotes in the rest of the line, if they are in pairs with no apostrophe among
/// them.
fn plain_quotes(text: &str, start: usize) -> Option<Edit> {
    let rest = start..line_around(text, start).end;
    let plain = text[rest.clone()].replace(|character| QUOTES.contains(character), "\"");
    let is_paired = plain.matches('"').count().is_multiple_of(2);
    is_paired.then_some(Edit::Bytes(rest, plain))
}

/// Replaces the special spaces in the rest of the line, since a paste that brings one brings
/// several.
fn plain_spaces(text: &str, start: usize) -> Edit {
    let rest = start..line_around(text, start).end;
    let plain = text[rest.clone()]
        .chars()
        .filter_map(|character| match character {
            _ if character.is_whitespace() => Some(' '),
            _ if is_invisible(character) => None,
            _ => Some(character),
        });
    Edit::Bytes(rest, plain.collect())
}

fn plain_form(character: char) -> Option<String> {
    let plain = match character {
        '。' => ".",
        '、' | '،' => ",",
        '【' => "[",
        '】' => "]",
        '《' => "<",
        '》' => ">",
        '−' | '‐' | '‑' => "-",
        '×' | '·' => "*",
        '÷' | '\\' => "/",
        '≠' => "~=",
        '≤' => "<=",
        '≥' => ">=",
        '…' => "..",
        // The wide forms lie in the same order as ASCII.
        '！'..='～' => return char::from_u32(character as u32 - 0xfee0).map(String::from),
        _ => return None,
    };
    Some(plain.into())
}

fn ask_for_plain_form(character: char, plain: &str) -> Message {
    let Some(plain_name) = marks::name(plain) else {
        return message!("character-full-width", character, plain);
    };
    let name = match character {
        '。' => message!("punctuation-chinese-full-stop"),
        '、' => message!("punctuation-chinese-list-comma"),
        '《' | '》' => message!("punctuation-chinese-title"),
        '【' | '】' | '！'..='～' => message!("punctuation-chinese", name = &plain_name),
        _ => {
            return message!(
                "character-has-plain-form",
                character = marks::named(&character.to_string()),
                plain = marks::named(plain)
            );
        }
    };
    message!("character-chinese-mark", character, name, plain_name, plain)
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || is_harmful(character)
        || matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}'
        )
}

fn letter_in_name(text: &str, start: usize, letter: char) -> Message {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let before = text[..start].trim_end_matches(is_in_word);
    let after = text[start..].trim_start_matches(is_in_word);
    let word = one_line(&text[before.len()..text.len() - after.len()], 40);
    let advice = if before.ends_with('.') {
        message!("character-in-key", word = &word)
    } else if after.trim_start().starts_with('=') {
        message!("character-in-variable")
    } else {
        message!("character-in-bare-text", word = &word)
    };
    message!("character-in-name", word, letter).then(advice)
}
