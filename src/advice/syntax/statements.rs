//! A statement that stops short, or that has something in it which Lua did not expect.

use super::{ErrorSite, LineAdvice, shown};
use crate::advice::{Advice, Edit};
use crate::source::Code;
use crate::source::tokens::{Token, TokenKind};

pub fn open_bracket(site: &ErrorSite, bracket: &str) -> LineAdvice {
    let previous = shown(site.previous);
    let starts_a_value = site.token.kind != TokenKind::Keyword
        && !matches!(site.token.text, "" | "rules" | ")" | "}" | "=");
    let has_two_values = site.previous.ends_value() && starts_a_value;
    match bracket {
        ")" if site.token.text == "," => {
            site.here("A list goes between `{` and `}`, not round brackets.")
        }
        ")" if has_two_values => site.on_previous_line(format!(
            "Something is missing after `{previous}`. Add a comma, or two dots (`..`) to join text."
        )),
        "}" if has_two_values => {
            let edit = Edit::adding_after(site.previous, ",");
            site.on_previous_line(Advice::with_edit(
                format!("A comma is missing after `{previous}`."),
                edit,
            ))
        }
        _ => (
            site.opened_at.unwrap_or(site.line),
            format!("A bracket that opens here is never closed. Add `{bracket}`.").into(),
        ),
    }
}

pub fn bad_number(token: Token) -> String {
    let advice = if token.text.contains("..") {
        "Put a space before the two dots."
    } else {
        "Write the digits alone, or put it in quotes if it is text. \
         A name cannot start with a digit."
    };
    format!("`{}` is not a number. {advice}", shown(token))
}

/// Explains a statement that starts with a name, and goes on with neither `=` nor a call.
pub fn unfinished(site: &ErrorSite) -> LineAdvice {
    let ErrorSite { code, token, .. } = *site;
    let current = shown(token);
    let previous = shown(site.previous);
    if has_bare_text(code, site.previous.line) {
        return site.on_previous_line(
            "Text goes in quotes, `\"like this\"`, and a name has no spaces in it.",
        );
    }
    if site.starts_line() {
        return site.on_previous_line(format!(
            "This line is not finished. Give `{previous}` a value with `=`, \
             or call it with `()`. A comment starts with `--`."
        ));
    }
    let line_has = |text: &str| code.line_has(token.line, |other| other.text == text);
    if line_has("else") && line_has("then") {
        return site.here("`else` takes no test. Write `elseif`.");
    }
    let name = code.path_ending_at(site.index.saturating_sub(1));
    if name == "require" && token.kind == TokenKind::Name {
        let sentence = format!("The name goes in quotes: `require \"{current}\"`.");
        let edit = Edit::replacing(token, &format!("\"{}\"", token.text));
        return site.here(Advice::with_edit(sentence, edit));
    }
    let continues_name = token.kind == TokenKind::Name || token.text == "-";
    if continues_name && name.contains('.') && line_has("=") {
        return site.here("A name has no spaces or dashes in it. Join its words with `_`.");
    }
    if matches!(token.text, "+" | "-" | "*" | "/") {
        return site.here(format!(
            "This sum is not kept anywhere. Write `{name} = {name} {current} …`."
        ));
    }
    if name.starts_with("rules.") && !line_has("=") {
        let sentence = format!("`=` is missing here. Write `{name} =`, and then the value.");
        return site.here(Advice::with_edit(
            sentence,
            Edit::adding_after(site.previous, " ="),
        ));
    }
    site.here(format!(
        "Lua expected `=` or `(` after `{previous}`, but found `{current}`. \
         Text goes in quotes, and a comment starts with `--`."
    ))
}

pub fn unexpected(site: &ErrorSite) -> LineAdvice {
    let current = shown(site.token);
    match site.previous.text {
        "," if !site.starts_line() => {
            let sentence = format!("There is a comma too many before `{current}`.");
            return site.here(Advice::with_edit(
                sentence,
                Edit::replacing(site.previous, ""),
            ));
        }
        "," | "{" if site.starts_line() => {
            return site.on_previous_line(
                "A table or a list stops short here. Close it with `}`, or delete the comma.",
            );
        }
        _ => {}
    }
    let is_comparison = matches!(site.token.text, "<" | "<=" | ">" | ">=" | "==" | "~=");
    if is_comparison && matches!(site.previous.text, "and" | "or") {
        return site.here(format!(
            "Say again what you are comparing, before `{current}`. \
             Each half is a whole test, as in `x > 1 and x < 9`."
        ));
    }
    // Lua took `b.c` for the value, in `a =` on one line and `b.c = 1` on the next.
    let end_of_line_above = site
        .code
        .before(site.code.on_line(site.token.line).start, 1);
    if site.token.text == "=" && wants_a_value(end_of_line_above) {
        let advice = match end_of_line_above.text {
            "," => Advice::with_edit(
                "Delete the comma at the end of this line. Commas go only inside brackets.",
                Edit::replacing(end_of_line_above, ""),
            ),
            symbol => {
                format!("This line is not finished: a value is missing after `{symbol}`.").into()
            }
        };
        return (end_of_line_above.line, advice);
    }
    if wants_a_value(site.previous) {
        let previous = shown(site.previous);
        return site.on_previous_line(format!("A value is missing after `{previous}`."));
    }
    site.here(match site.token.text {
        "" => "The file stops in the middle of something. Finish this line.".into(),
        "}" | ")" | "]" => format!(
            "This `{current}` has nothing to close. Delete it. A block is closed with `end`."
        ),
        _ => format!(
            "Lua did not expect `{current}` here. \
             Is something missing before it, such as `=` or a comma?"
        ),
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
