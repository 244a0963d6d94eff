//! Lua's own symbols, used as other languages use them.

use super::spot::Spot;
use crate::advice::other_languages::{ONE_EQUALS, PLAIN_END, RGB_COLOR};
use crate::advice::{Advice, Edit};
use crate::api::primitives::CLASSES;
use crate::source::tokens::{Kind, Token};

/// In tokens. Going back to the start of the line for each would take minutes on a huge one.
const LOOK_BACK: usize = 100;

pub fn habit(spot: &Spot) -> Option<Advice> {
    let Spot {
        previous,
        token,
        next,
        ..
    } = *spot;
    match token.text {
        "=" => equals_sign(spot),
        "==" if is_meant_to_set(spot) => spot.replace("=", ONE_EQUALS),
        ":" if !is_call(spot) => block_opener(spot).or_else(|| colon(spot)),
        "{" => block_opener(spot),
        "(" if previous.text == "for" => Some("Lua counts with `for i = 1, 10 do`.".into()),
        "(" if previous.text == "=" && starts_three_numbers(spot) => Some(RGB_COLOR.into()),
        "[" if !previous.ends_value() && !matches!(previous.text, "{" | "," | ";") => {
            Some("A list in Lua goes between `{` and `}`.".into())
        }
        "%" if previous.kind == Kind::Number
            && (spot.ends_line() || matches!(next.text, "," | "}")) =>
        {
            spot.replace("", "Write the number without `%`.")
        }
        "if" | "for" | "while" | "function" if previous.text == "end" && spot.ends_line() => {
            Some(Advice::with_edit(
                PLAIN_END,
                Edit::Bytes(previous.end()..token.end(), String::new()),
            ))
        }
        word if token.kind == Kind::Keyword && previous.text == "." => {
            Some(format!("`{word}` is a word of Lua's own, so it cannot be used as a name.").into())
        }
        _ => None,
    }
}

/// The tokens before it on its line, nearest first.
fn earlier<'a>(spot: &Spot<'a>) -> impl Iterator<Item = &'a str> {
    let code = spot.code;
    let positions = code.on_line(spot.token.line).start..spot.index;
    let positions = positions.rev().take(LOOK_BACK);
    positions.map(|index| code.at(index).text)
}

/// The keyword whose heading it is in, such as the `if` before a `then`.
fn heading<'a>(spot: &Spot<'a>) -> Option<&'a str> {
    let mut in_heading = earlier(spot).take_while(|word| !matches!(*word, "then" | "do"));
    in_heading.find(|word| {
        matches!(
            *word,
            "if" | "elseif" | "while" | "until" | "for" | "function" | "else"
        )
    })
}

/// It follows the key of an entry in a table.
fn follows_key(spot: &Spot) -> bool {
    matches!(spot.code.before(spot.index, 2).text, "{" | ",")
}

fn is_call(spot: &Spot) -> bool {
    let after_next = spot.code.at(spot.index + 2);
    spot.next.kind == Kind::Name
        && (matches!(after_next.text, "(" | "{") || after_next.kind == Kind::Text)
}

/// As in `(255, 0, 0)`.
fn starts_three_numbers(spot: &Spot) -> bool {
    let ahead = |distance| spot.code.at(spot.index + distance);
    let has_numbers = [1, 3, 5]
        .map(ahead)
        .iter()
        .all(|token| token.kind == Kind::Number);
    has_numbers && ahead(2).text == "," && ahead(4).text == ","
}

fn is_meant_to_set(spot: &Spot) -> bool {
    let is_in_target = |word: &str| word == "." || word == spot.previous.text || word == "rules";
    let follows_target = earlier(spot).all(is_in_target);
    follows_target || (follows_key(spot) && heading(spot).is_none())
}

fn equals_sign(spot: &Spot) -> Option<Advice> {
    let before = |distance| spot.code.before(spot.index, distance).text;
    if matches!(heading(spot), Some("if" | "elseif" | "while" | "until")) {
        spot.replace("==", "To compare, write `==`. One `=` sets a value.")
    } else if before(2) == "(" && before(3) == "=" {
        Some("A table goes between `{` and `}`, not round brackets.".into())
    } else if follows_key(spot) && matches!(spot.previous.kind, Kind::Number | Kind::Text) {
        let key = as_key(spot.previous);
        Some(Advice::with_edit(
            format!("In a table, write this as `{key} = …`."),
            Edit::replacing(spot.previous, &key),
        ))
    } else {
        None
    }
}

/// Python's `:` or JavaScript's `{`, after an `if`, a loop or a function's name.
fn block_opener(spot: &Spot) -> Option<Advice> {
    let ends_heading = spot.previous.text == ")" || spot.ends_line();
    if !ends_heading || spot.previous.text == "=" {
        return None;
    }
    let opener = match heading(spot)? {
        "if" | "elseif" => "`then`",
        "for" | "while" => "`do`",
        _ => "a new line",
    };
    Some(
        format!(
            "Lua starts this block with {opener}, not `{}`, and closes it with `end`.",
            spot.token.text
        )
        .into(),
    )
}

fn colon(spot: &Spot) -> Option<Advice> {
    let owner = spot.previous.text;
    let name = spot.next.text;
    if CLASSES
        .iter()
        .any(|class| class.method(name.as_bytes()).is_some())
    {
        let edit = spot
            .code
            .starts_line(spot.index + 2)
            .then(|| Edit::adding_after(spot.next, "()"));
        Some(Advice::with_edit(
            format!("A call needs brackets: `{owner}:{name}()`."),
            edit,
        ))
    } else if follows_key(spot) {
        let key = as_key(spot.previous);
        let sentence = format!("In a Lua table, write `=` for `:`, as in `{key} = …`.");
        let edit = Edit::Bytes(spot.previous.start..spot.token.end(), format!("{key} ="));
        Some(Advice::with_edit(sentence, edit))
    } else if spot.next.kind != Kind::Name {
        spot.replace(" =", "Lua sets a value with `=`, not `:`.")
    } else if spot.previous.ends_value() {
        spot.replace(
            ".",
            format!("A colon is only for calling. Write a dot: `{owner}.{name}`."),
        )
    } else {
        None
    }
}

fn as_key(token: Token) -> String {
    match token.kind {
        Kind::Name => token.text.into(),
        _ => format!("[{}]", token.text),
    }
}
