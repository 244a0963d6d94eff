//! Leaves out of some code the parts that only say how a game looks or sounds, so that a record
//! outlasts a change to them. Scores store a hash of what is left, so this must not change.

use std::ops::Range;

use super::Code;
use super::tokens::TokenKind;

/// The settings that no step reads.
const LOOKS: &[&str] = &[
    "chequered",
    "color",
    "frame_color",
    "head_color",
    "image",
    "label",
    "messages",
    "music",
    "shape",
    "tail_color",
    "title",
];

/// No setting is deeper than the colour in `rules.foods = { apple = { color = "red" } }`.
const MAX_DEPTH: usize = 2;

/// The text of each token that can make a difference to play.
pub fn words_of_play<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let mut kept: Vec<usize> = Vec::new();
    let mut index = 0;
    while index < code.tokens.len() {
        if let Some(look) = look_named_at(code, index) {
            kept.truncate(kept.partition_point(|&earlier| earlier < look.start));
            index = look.end;
            continue;
        }
        if code.at(index).text == "}" {
            kept.pop_if(|last| code.at(*last).text == ",");
        }
        kept.push(index);
        index += 1;
    }
    let word = |index| match code.at(index).text {
        text if is_hex_color(text) => "#",
        text => text,
    };
    let mut words: Vec<&str> = kept.into_iter().map(word).collect();
    for table in ["snake", "grid"] {
        drop_if_it_sets_nothing(&mut words, table);
    }
    words
}

/// `rules.snake = {}` may be all that is left of a line of looks. It still counts if it could undo
/// an earlier setting.
fn drop_if_it_sets_nothing(words: &mut Vec<&str>, table: &str) {
    let empty = ["rules", ".", table, "=", "{", "}"];
    let first_use = words.windows(3).position(|path| path == &empty[..3]);
    if let Some(start) = first_use
        && words[start..].starts_with(&empty)
        && !words[..start].contains(&"require")
    {
        words.drain(start..start + empty.len());
    }
}

/// Whether a token is in a table that is given straight to a rule.
fn is_in_a_table_of_rules(code: &Code, index: usize) -> bool {
    let tables = code.openers(index).take(MAX_DEPTH);
    let outermost = tables
        .take_while(|&opener| code.at(opener).text == "{")
        .last();
    outermost.is_some_and(|opener| {
        opener >= 2
            && code.before(opener, 1).text == "="
            && code.path_ending_at(opener - 2).starts_with("rules.")
    })
}

/// The tokens of `color = "red",` in a table, or of `rules.snake.color = "red"`, if the name of
/// such a setting is at `index`. A value that is worked out may do anything, so it stays.
fn look_named_at(code: &Code, index: usize) -> Option<Range<usize>> {
    if !LOOKS.contains(&code.at(index).text) || code.at(index + 1).text != "=" {
        return None;
    }
    let end = end_of_plain_value(code, index + 2)?;
    let next = code.at(end);
    if is_in_a_table_of_rules(code, index) {
        return match next.text {
            "," | ";" => Some(index..end + 1),
            "}" => Some(index..end),
            _ => None,
        };
    }
    let path = code.path_ending_at(index);
    let ends_statement = next.text.is_empty()
        || next.kind == TokenKind::Name
        || (next.kind == TokenKind::Keyword && !matches!(next.text, "and" | "or"));
    let start = index - 2 * path.matches('.').count();
    (path.starts_with("rules.") && ends_statement).then_some(start..end)
}

/// Where a text, a flag or a table of texts ends, if one starts here.
fn end_of_plain_value(code: &Code, start: usize) -> Option<usize> {
    let first = code.at(start);
    if first.text == "{" {
        let is_plain = |&index: &usize| {
            let token = code.at(index);
            matches!(token.kind, TokenKind::Text | TokenKind::Number)
                || matches!(token.text, "," | "[" | "]" | "=" | "-")
        };
        let closer = (start + 1..).find(|index| !is_plain(index))?;
        return (code.at(closer).text == "}").then_some(closer + 1);
    }
    (first.kind == TokenKind::Text || matches!(first.text, "true" | "false")).then_some(start + 1)
}

fn is_hex_color(token: &str) -> bool {
    let digits = token
        .strip_prefix(['"', '\''])
        .and_then(|text| text.strip_prefix('#'));
    let digits = digits.map_or("", |digits| digits.trim_end_matches(['"', '\'']));
    matches!(digits.len(), 3 | 4 | 6 | 8) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plays_alike(one: &str, other: &str) -> bool {
        words_of_play(&Code::of(one)) == words_of_play(&Code::of(other))
    }

    #[test]
    fn a_look_can_be_changed_added_or_taken_away() {
        let plain = "rules.snake = { length = 3 } rules.speed = 2";
        for dressed in [
            "rules.snake = { color = 'red', length = 3 } rules.speed = 2",
            "rules.snake = { length = 3, color = { 'red', 'blue' }, } rules.speed = 2",
            "rules.grid = { color = 'red' } rules.snake = { length = 3 } rules.speed = 2",
            "rules.title = 'A' rules.snake = { length = 3 } rules.speed = 2",
            "rules.snake = { length = 3 } rules.speed = 2 rules.foods.apple.image = [[#]]",
            "rules.snake = { length = 3 } rules.messages = { [5] = 'Good' } rules.speed = 2",
        ] {
            assert!(plays_alike(plain, dressed), "{dressed}");
        }
        assert!(plays_alike(
            "draw:text(1, 2, 3, '#fff')",
            "draw:text(1, 2, 3, '#102030')"
        ));
    }

    #[test]
    fn all_else_counts() {
        for (one, other) in [
            ("rules.walls = 'wrap'", "rules.walls = 'solid'"),
            ("rules.grid.map = '###'", "rules.grid.map = '#.#'"),
            ("local shape = 'L'", "local shape = 'T'"),
            ("piece.shape = 'L'", "piece.shape = 'T'"),
            ("rules.title = 'A' .. cheat()", "rules.title = 'A'"),
            ("rules.snake = { color = cheat() }", ""),
            (
                "pieces = { { shape = 'L' } }",
                "pieces = { { shape = 'T' } }",
            ),
            (
                "rules.grid.width = 9 rules.grid = { color = 'red' }",
                "rules.grid.width = 9",
            ),
            (
                "require 'duel' rules.grid = { color = 'red' }",
                "require 'duel'",
            ),
        ] {
            assert!(!plays_alike(one, other), "{one}");
        }
    }
}
