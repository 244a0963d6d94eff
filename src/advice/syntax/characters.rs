//! Characters that come from slides, word processors and other keyboards.

use crate::text::{is_harmful, one_line};

const QUOTES: &str = "“”„‘’‚«»「」`´″＂＇";

/// Advice on the character at `start`, which Lua has no use for outside quotes.
pub fn explain(text: &str, start: usize) -> Option<String> {
    let character = text[start..].chars().next()?;
    if QUOTES.contains(character) {
        return Some(format!(
            "Lua does not take {character} as a quote. Type plain quotes: `\"like this\"`."
        ));
    }
    if let Some(plain) = plain_form(character) {
        let name = name_of(&plain);
        return Some(format!(
            "`{character}` is not a character that Lua knows. Type the plain {name}: `{plain}`."
        ));
    }
    Some(match character {
        '!' => "Lua writes `not` for `!`.".into(),
        '?' => "Lua has no `?`. Use `if … then … else … end`.".into(),
        '–' | '—' => {
            format!("`{character}` is a long dash. Type `-` for minus, or `--` to start a comment.")
        }
        _ if is_invisible(character) => format!(
            "This line has an invisible character or a special space (U+{:04X}), \
             as pasted text often does. Type the line again.",
            character as u32
        ),
        _ if character.is_alphabetic() => letter_in_name(text, start, character),
        _ => format!("Lua has no use for `{character}` here. Delete it, or put it in quotes."),
    })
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
