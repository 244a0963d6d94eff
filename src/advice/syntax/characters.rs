//! Characters that come from slides, word processors and other keyboards.

use crate::advice::{Advice, Edit};
use crate::source::tokens::{TokenKind, tokens};
use crate::text::{is_harmful, line_around, one_line};

const QUOTES: &str = "“”„‘’‚«»「」`´″＂＇";

/// Returns advice on the character at `start`, which Lua has no use for outside quotes.
pub fn explain(text: &str, start: usize) -> Option<Advice> {
    let character = text[start..].chars().next()?;
    if QUOTES.contains(character) {
        let sentence = format!(
            "Lua does not take {character} as a quote. Type plain quotes: `\"like this\"`."
        );
        return Some(Advice::with_edit(sentence, plain_quotes(text, start)));
    }
    if let Some(plain) = plain_form(character) {
        let name = name_of(&plain);
        let sentence = format!(
            "`{character}` is not a character that Lua knows. Type the plain {name}: `{plain}`."
        );
        return Some(Advice::with_edit(sentence, plain_forms(text, start)));
    }
    Some(match character {
        '!' => Advice::with_edit(
            "Lua writes `not` for `!`.",
            Edit::Bytes(start..start + 1, "not ".into()),
        ),
        '?' => "Lua has no `?`. Use `if … then … else … end`.".into(),
        '–' | '—' => {
            format!("`{character}` is a long dash. Type `-` for minus, or `--` to start a comment.")
                .into()
        }
        _ if is_invisible(character) => {
            let sentence = format!(
                "This line has an invisible character or a special space (U+{:04X}), \
                 as pasted text often does. Type the line again.",
                character as u32
            );
            Advice::with_edit(sentence, plain_spaces(text, start))
        }
        _ if character.is_alphabetic() => letter_in_name(text, start, character).into(),
        _ => {
            format!("Lua has no use for `{character}` here. Delete it, or put it in quotes.").into()
        }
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

fn name_of(plain: &str) -> &'static str {
    match plain {
        "," => "comma",
        "." => "dot",
        ":" => "colon",
        ";" => "semicolon",
        "=" => "equals sign",
        "(" | ")" | "[" | "]" | "{" | "}" => "bracket",
        _ => "one",
    }
}

fn is_invisible(character: char) -> bool {
    character.is_whitespace()
        || is_harmful(character)
        || matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}'
        )
}

fn letter_in_name(text: &str, start: usize, letter: char) -> String {
    let is_in_word = |character: char| character.is_alphanumeric() || character == '_';
    let before = text[..start].trim_end_matches(is_in_word);
    let after = text[start..].trim_start_matches(is_in_word);
    let word = one_line(&text[before.len()..text.len() - after.len()], 40);
    let advice = if before.ends_with('.') {
        format!("In place of the dot, write `[\"{word}\"]`.")
    } else if after.trim_start().starts_with('=') {
        "Spell it with those.".into()
    } else {
        format!("If it is text, it needs quotes: `\"{word}\"`.")
    };
    format!(
        "`{word}` has `{letter}` in it, but a name can only use a to z, digits and `_`. {advice}"
    )
}
