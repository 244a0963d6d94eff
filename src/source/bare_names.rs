//! Finds `color = gold`: a name that a file gives as a value, and never sets or uses otherwise.
//! This proves nothing by itself. It gives a name to a `nil` that the rules are really given.

use std::collections::HashSet;

use super::Code;
use super::tokens::TokenKind;

/// A name that is given as a value and is never set, as `gold` is in `color = gold`.
#[derive(Debug)]
pub struct BareName {
    pub name: String,
    pub line: usize,
    pub given_to: GivenTo,
}

/// What a [`BareName`] is assigned to.
#[derive(Debug, PartialEq, Eq)]
pub enum GivenTo {
    /// The name is assigned to this last key, as `color` is in `snake.color = gold`.
    Field(String),
    /// The name is in a table of rules, as in `rules.snake = { color = gold }`.
    TableOfRules { closing_line: usize },
}

pub fn find(text: &str) -> Vec<BareName> {
    let code = Code::of(text);
    let mut found = Vec::new();
    let mut used_otherwise = HashSet::new();
    for index in (0..code.tokens.len()).filter(|&index| is_variable(&code, index)) {
        let token = code.at(index);
        if !is_whole_value(&code, index) {
            used_otherwise.insert(token.text);
        } else if let Some(given_to) = given_to(&code, index) {
            found.push(BareName {
                name: token.text.into(),
                line: token.line,
                given_to,
            });
        }
    }
    found.retain(|bare| !used_otherwise.contains(&*bare.name));
    found
}

/// Whether the text does anything with the name but give it as a value.
pub fn uses_otherwise(text: &str, name: &str) -> bool {
    let code = Code::of(text);
    (0..code.tokens.len()).any(|index| {
        code.at(index).text == name
            && code.before(index, 1).text != "."
            && !is_whole_value(&code, index)
    })
}

/// Returns `None` for a value in a table that is not given to a rule.
fn given_to(code: &Code, value: usize) -> Option<GivenTo> {
    let Some(table) = outermost_table(code, value) else {
        return Some(GivenTo::Field(key_before(code, value)));
    };
    let closing_line = code.at(code.closer(table)?).line;
    is_given_to_rules(code, table).then_some(GivenTo::TableOfRules { closing_line })
}

/// Whether the token is a name that is not a field, a method or a key in a table.
fn is_variable(code: &Code, index: usize) -> bool {
    let is_in_table = code.opener_if(index, "{").is_some();
    let is_key = is_in_table && code.at(index + 1).text == "=";
    let is_member = matches!(code.before(index, 1).text, "." | ":");
    code.at(index).kind == TokenKind::Name && !is_key && !is_member
}

fn is_whole_value(code: &Code, index: usize) -> bool {
    let next = code.at(index + 1);
    let ends_here = match next.kind {
        TokenKind::Name => true,
        TokenKind::Keyword => !matches!(next.text, "and" | "or"),
        _ => matches!(next.text, "" | "," | ";" | "}"),
    };
    code.before(index, 1).text == "=" && ends_here
}

fn key_before(code: &Code, index: usize) -> String {
    let distance = if code.before(index, 2).text == "]" {
        3
    } else {
        2
    };
    code.before(index, distance).unquoted().into()
}

/// Returns the `{` of the outermost of the tables that lie directly round a token.
fn outermost_table(code: &Code, index: usize) -> Option<usize> {
    /// No table of rules lies deeper.
    const DEEPEST: usize = 4;
    let innermost_first = code.openers(index).take(DEEPEST);
    innermost_first
        .take_while(|&at| code.at(at).text == "{")
        .last()
}

fn is_given_to_rules(code: &Code, table: usize) -> bool {
    table >= 2
        && code.before(table, 1).text == "="
        && code.path_ending_at(table - 2).starts_with("rules.")
}
