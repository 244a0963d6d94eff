//! A statement that stops short, or that has something in it which Lua did not expect.

use super::{ErrorSite, LineAdvice, named, shown};
use crate::advice::{Advice, Edit, marks};
use crate::language::{Message, message};
use crate::source::Code;
use crate::source::tokens::{Token, TokenKind};

pub fn open_bracket(site: &ErrorSite, bracket: &str) -> LineAdvice {
    let previous = named(site.previous);
    let starts_a_value = site.token.kind != TokenKind::Keyword
        && !matches!(site.token.text, "" | "rules" | ")" | "}" | "=");
    let has_two_values = site.previous.ends_value() && starts_a_value;
    match bracket {
        ")" if site.token.text == "," => site.here(message!("syntax-round-list")),
        ")" if has_two_values => {
            site.on_previous_line(message!("syntax-no-comma-or-dots", previous))
        }
        "}" if has_two_values => {
            let edit = Edit::adding_after(site.previous, ",");
            site.on_previous_line(Advice::with_edit(
                message!("syntax-no-comma", previous),
                edit,
            ))
        }
        _ => (
            site.opened_at.unwrap_or(site.line),
            message!("syntax-open-bracket", bracket = marks::named(bracket)).into(),
        ),
    }
}

pub fn bad_number(token: Token) -> Message {
    let text = shown(token);
    if token.text.contains("..") {
        message!("syntax-number-before-dots", text)
    } else {
        message!("syntax-bad-number", text)
    }
}

/// Explains a statement that starts with a name, and goes on with neither `=` nor a call.
pub fn unfinished(site: &ErrorSite) -> LineAdvice {
    let ErrorSite { code, token, .. } = *site;
    let current = named(token);
    let previous = named(site.previous);
    if has_bare_text(code, site.previous.line) {
        return site.on_previous_line(message!("syntax-bare-text"));
    }
    if site.starts_line() {
        return site.on_previous_line(message!("syntax-unfinished-line", previous));
    }
    let line_has = |text: &str| code.line_has(token.line, |other| other.text == text);
    if line_has("else") && line_has("then") {
        return site.here(message!("syntax-else-with-test"));
    }
    let name = code.path_ending_at(site.index.saturating_sub(1));
    if name == "require" && token.kind == TokenKind::Name {
        let sentence = message!("syntax-bare-module", name = shown(token));
        let edit = Edit::replacing(token, &format!("\"{}\"", token.text));
        return site.here(Advice::with_edit(sentence, edit));
    }
    let continues_name = token.kind == TokenKind::Name || token.text == "-";
    if continues_name && name.contains('.') && line_has("=") {
        return site.here(message!("syntax-space-in-name"));
    }
    if matches!(token.text, "+" | "-" | "*" | "/") {
        return site.here(message!("syntax-sum-not-kept", name, sign = token.text));
    }
    if name.starts_with("rules.") && !line_has("=") {
        let sentence = message!("syntax-no-equals", name);
        return site.here(Advice::with_edit(
            sentence,
            Edit::adding_after(site.previous, " ="),
        ));
    }
    site.here(message!("syntax-expected-equals", previous, current))
}

pub fn unexpected(site: &ErrorSite) -> LineAdvice {
    let current = named(site.token);
    match site.previous.text {
        "," if !site.starts_line() => {
            let sentence = message!("syntax-spare-comma", current);
            return site.here(Advice::with_edit(
                sentence,
                Edit::replacing(site.previous, ""),
            ));
        }
        "," | "{" if site.starts_line() => {
            return site.on_previous_line(message!("syntax-table-stops-short"));
        }
        _ => {}
    }
    let is_comparison = matches!(site.token.text, "<" | "<=" | ">" | ">=" | "==" | "~=");
    if is_comparison && matches!(site.previous.text, "and" | "or") {
        return site.here(message!("syntax-half-a-test", current));
    }
    // Lua took `b.c` for the value, in `a =` on one line and `b.c = 1` on the next.
    let end_of_line_above = site
        .code
        .before(site.code.on_line(site.token.line).start, 1);
    if site.token.text == "=" && wants_a_value(end_of_line_above) {
        let advice = match end_of_line_above.text {
            "," => Advice::with_edit(
                message!("syntax-comma-ends-line"),
                Edit::replacing(end_of_line_above, ""),
            ),
            symbol => message!("syntax-line-lacks-value", previous = marks::named(symbol)).into(),
        };
        return (end_of_line_above.line, advice);
    }
    if wants_a_value(site.previous) {
        let previous = named(site.previous);
        return site.on_previous_line(message!("syntax-no-value", previous));
    }
    site.here(match site.token.text {
        "" => message!("syntax-file-stops-short"),
        "}" | ")" | "]" => message!("syntax-spare-bracket", current),
        _ => message!("syntax-unexpected", current),
    })
}

fn wants_a_value(token: Token) -> bool {
    token.kind == TokenKind::Symbol && !token.ends_value() && !token.text.is_empty()
}

/// Whether the line has text with no quotes, as in `title = My game`.
fn has_bare_text(code: &Code, line: usize) -> bool {
    let is_name_on_line = |token: Token| token.kind == TokenKind::Name && token.line == line;
    code.on_line(line).any(|index| {
        code.at(index).text == "="
            && is_name_on_line(code.at(index + 1))
            && is_name_on_line(code.at(index + 2))
    })
}
