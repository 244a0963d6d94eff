//! Characters that come from slides, word processors and other keyboards.

/// Advice on a character that Lua has no use for outside quotes.
pub fn explain(character: char) -> String {
    let plain = match character {
        '“' | '”' | '„' | '‘' | '’' | '‚' | '«' | '»' | '「' | '」' | '`' | '´' | '″' | '＂'
        | '＇' => {
            return format!(
                "Lua does not take {character} as a quote. Type plain quotes: `\"like this\"`."
            );
        }
        '!' => return "Lua writes `not` for `!`.".into(),
        '?' => return "Lua has no `?`. Use `if … then … else … end`.".into(),
        '。' => ".".into(),
        '、' | '،' => ",".into(),
        '【' => "[".into(),
        '】' => "]".into(),
        '–' | '—' => {
            return format!(
                "`{character}` is a long dash. Type `-` for minus, or `--` to start a comment."
            );
        }
        '−' | '‐' | '‑' => "-".into(),
        '×' | '·' => "*".into(),
        '÷' | '\\' => "/".into(),
        '≠' => "~=".into(),
        '≤' => "<=".into(),
        '≥' => ">=".into(),
        '…' => "..".into(),
        // The wide forms lie in the same order as ASCII.
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8).to_string(),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => {
            return invisible(character);
        }
        _ if character.is_whitespace() || crate::text::is_harmful(character) => {
            return invisible(character);
        }
        _ if character.is_alphabetic() => {
            return format!(
                "A name can only use a to z, digits and `_`, not `{character}`. Text goes in quotes, as in `rules.foods[\"{character}\"]`."
            );
        }
        _ => {
            return format!(
                "Lua has no use for `{character}` here. Delete it, or put it in quotes."
            );
        }
    };
    let name = match &*plain {
        "," => "comma",
        "." => "dot",
        ":" => "colon",
        ";" => "semicolon",
        "=" => "equals sign",
        "(" | ")" | "[" | "]" | "{" | "}" => "bracket",
        _ => "one",
    };
    format!("`{character}` is not a character that Lua knows. Type the plain {name}: `{plain}`.")
}

fn invisible(character: char) -> String {
    let code = character as u32;
    format!(
        "This line has an invisible character or a special space (U+{code:04X}), as pasted text often does. Type the line again."
    )
}
