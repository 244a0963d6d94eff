//! Lua's own symbols, used as other languages use them.

use super::context::TokenContext;
use crate::advice::other_languages::{ONE_EQUALS, PLAIN_END, RGB_COLOR};
use crate::advice::{Advice, Edit, marks};
use crate::api::primitives::CLASSES;
use crate::language::message;
use crate::source::tokens::{Token, TokenKind};

/// How many tokens are looked back at. Going back to the start of the line for each would take
/// minutes on a huge one.
const LOOK_BACK: usize = 100;

pub fn foreign_syntax(context: &TokenContext) -> Option<Advice> {
    let TokenContext {
        previous,
        token,
        next,
        ..
    } = *context;
    match token.text {
        "=" => equals_sign(context),
        "==" if is_meant_to_set(context) => context.replace("=", ONE_EQUALS),
        ":" if !is_call(context) => block_opener(context).or_else(|| colon(context)),
        "{" => block_opener(context),
        "(" if previous.text == "for" => Some(message!("instead-of-range").into()),
        "(" if previous.text == "=" && starts_three_numbers(context) => Some(RGB_COLOR.into()),
        "[" if !previous.ends_value() && !matches!(previous.text, "{" | "," | ";") => {
            Some(message!("foreign-square-list").into())
        }
        "%" if previous.kind == TokenKind::Number
            && (context.ends_line() || matches!(next.text, "," | "}")) =>
        {
            context.replace("", message!("foreign-percent"))
        }
        "if" | "for" | "while" | "function" if previous.text == "end" && context.ends_line() => {
            Some(Advice::with_edit(
                PLAIN_END,
                Edit::Bytes(previous.end()..token.end(), String::new()),
            ))
        }
        word if token.kind == TokenKind::Keyword && previous.text == "." => {
            Some(message!("foreign-keyword-as-name", word).into())
        }
        _ => None,
    }
}

/// Returns the tokens before this one on its line, nearest first.
fn earlier<'a>(context: &TokenContext<'a>) -> impl Iterator<Item = &'a str> {
    let code = context.code;
    let positions = code.on_line(context.token.line).start..context.index;
    let positions = positions.rev().take(LOOK_BACK);
    positions.map(|index| code.at(index).text)
}

/// Returns the keyword whose heading the token is in, such as the `if` before a `then`.
fn heading<'a>(context: &TokenContext<'a>) -> Option<&'a str> {
    let mut in_heading = earlier(context).take_while(|word| !matches!(*word, "then" | "do"));
    in_heading.find(|word| {
        matches!(
            *word,
            "if" | "elseif" | "while" | "until" | "for" | "function" | "else"
        )
    })
}

/// Whether the token follows the key of an entry in a table.
fn follows_key(context: &TokenContext) -> bool {
    matches!(context.code.before(context.index, 2).text, "{" | ",")
}

fn is_call(context: &TokenContext) -> bool {
    let after_next = context.code.at(context.index + 2);
    context.next.kind == TokenKind::Name
        && (matches!(after_next.text, "(" | "{") || after_next.kind == TokenKind::Text)
}

/// Whether the token is the bracket of something like `(255, 0, 0)`.
fn starts_three_numbers(context: &TokenContext) -> bool {
    let ahead = |distance| context.code.at(context.index + distance);
    let has_numbers = [1, 3, 5]
        .map(ahead)
        .iter()
        .all(|token| token.kind == TokenKind::Number);
    has_numbers && ahead(2).text == "," && ahead(4).text == ","
}

fn is_meant_to_set(context: &TokenContext) -> bool {
    let is_in_target = |word: &str| word == "." || word == context.previous.text || word == "rules";
    let follows_target = earlier(context).all(is_in_target);
    follows_target || (follows_key(context) && heading(context).is_none())
}

fn equals_sign(context: &TokenContext) -> Option<Advice> {
    let before = |distance| context.code.before(context.index, distance).text;
    if matches!(heading(context), Some("if" | "elseif" | "while" | "until")) {
        context.replace("==", message!("foreign-equals-in-test"))
    } else if before(2) == "(" && before(3) == "=" {
        Some(message!("foreign-round-table").into())
    } else if follows_key(context)
        && matches!(context.previous.kind, TokenKind::Number | TokenKind::Text)
    {
        let key = as_key(context.previous);
        Some(Advice::with_edit(
            message!("foreign-bare-key", key = &key),
            Edit::replacing(context.previous, &key),
        ))
    } else {
        None
    }
}

/// Explains Python's `:` or JavaScript's `{`, after an `if`, a loop or a function's name.
fn block_opener(context: &TokenContext) -> Option<Advice> {
    let ends_heading = context.previous.text == ")" || context.ends_line();
    if !ends_heading || context.previous.text == "=" {
        return None;
    }
    let mark = marks::named(context.token.text);
    let sentence = match heading(context)? {
        "if" | "elseif" => message!("foreign-block-opener", opener = "then", mark),
        "for" | "while" => message!("foreign-block-opener", opener = "do", mark),
        _ => message!("foreign-block-needs-no-opener", mark),
    };
    Some(sentence.into())
}

fn colon(context: &TokenContext) -> Option<Advice> {
    let owner = context.previous.text;
    let name = context.next.text;
    if CLASSES
        .iter()
        .any(|class| class.method(name.as_bytes()).is_some())
    {
        let edit = context
            .code
            .starts_line(context.index + 2)
            .then(|| Edit::adding_after(context.next, "()"));
        Some(Advice::with_edit(
            message!("foreign-call-without-brackets", owner, name),
            edit,
        ))
    } else if follows_key(context) {
        let key = as_key(context.previous);
        let sentence = message!("foreign-colon-in-table", key = &key);
        let edit = Edit::Bytes(
            context.previous.start..context.token.end(),
            format!("{key} ="),
        );
        Some(Advice::with_edit(sentence, edit))
    } else if context.next.kind != TokenKind::Name {
        context.replace(" =", message!("foreign-colon-to-set"))
    } else if context.previous.ends_value() {
        context.replace(".", message!("foreign-colon-for-dot", owner, name))
    } else {
        None
    }
}

fn as_key(token: Token) -> String {
    match token.kind {
        TokenKind::Name => token.text.into(),
        _ => format!("[{}]", token.text),
    }
}
