//! Finds the order in which the rules name their keys, which a Lua table does not keep.

use super::tokens::TokenKind;
use super::{Code, Version};

/// The names after `keys.` and inside `keys = { … }`, in the order of the files' text.
pub fn key_names(version: &Version) -> Vec<String> {
    version
        .files()
        .flat_map(|file| names_in(&file.text))
        .collect()
}

fn names_in(text: &str) -> Vec<String> {
    let code = Code::of(text);
    let is_in_keys = |index: usize| {
        let table = code.opener_if(index, "{");
        table.is_some_and(|table| {
            code.before(table, 1).text == "=" && code.before(table, 2).text == "keys"
        })
    };
    let is_key_name = |&index: &usize| match (code.at(index).kind, code.before(index, 1).text) {
        (TokenKind::Name, ".") | (TokenKind::Text, "[") if code.before(index, 2).text == "keys" => {
            true
        }
        (TokenKind::Name, _) => code.at(index + 1).text == "=" && is_in_keys(index),
        (TokenKind::Text, "[") => is_in_keys(index - 1),
        _ => false,
    };
    let names = (0..code.tokens.len()).filter(is_key_name);
    names
        .map(|index| code.at(index).unquoted().to_owned())
        .collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn names_come_as_they_were_written() {
        let text = "rules.keys = { zap = 'Z', ['big jump'] = 'J', aim = 'A' } x = { no = 1 }
                    rules.keys.hop = 'H' rules.keys['b b'] = 'B'";
        assert_eq!(
            super::names_in(text),
            ["zap", "big jump", "aim", "hop", "b b"]
        );
    }
}
