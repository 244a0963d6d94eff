//! A statement that stops short, or that has something in it which Lua did not expect.

use super::{AtLine, Stop, shown};
use crate::advice::{Advice, Edit};
use crate::source::Code;
use crate::source::tokens::{Kind, Token};

pub fn open_bracket(stop: &Stop, bracket: &str) -> AtLine {
    let previous = shown(stop.previous);
    let starts_a_value = stop.token.kind != Kind::Keyword
        && !matches!(stop.token.text, "" | "rules" | ")" | "}" | "=");
    let has_two_values = stop.previous.ends_value() && starts_a_value;
    match bracket {
        ")" if stop.token.text == "," => {
            stop.here("A list goes between `{` and `}`, not round brackets.")
        }
        ")" if has_two_values => stop.on_previous_line(format!(
            "Something is missing after `{previous}`. Add a comma, or two dots (`..`) to join text."
        )),
        "}" if has_two_values => {
            let edit = Edit::adding_after(stop.previous, ",");
            stop.on_previous_line(Advice::with_edit(
                format!("A comma is missing after `{previous}`."),
                edit,
            ))
        }
        _ => (
            stop.opened_at.unwrap_or(stop.line),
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

/// It starts with a name, and goes on with neither `=` nor a call.
pub fn unfinished(stop: &Stop) -> AtLine {
    let Stop { code, token, .. } = *stop;
    let current = shown(token);
    let previous = shown(stop.previous);
    if has_bare_text(code, stop.previous.line) {
        return stop.on_previous_line(
            "Text goes in quotes, `\"like this\"`, and a name has no spaces in it.",
        );
    }
    if stop.starts_line() {
        return stop.on_previous_line(format!(
            "This line is not finished. Give `{previous}` a value with `=`, \
             or call it with `()`. A comment starts with `--`."
        ));
    }
    let line_has = |text: &str| code.line_has(token.line, |other| other.text == text);
    if line_has("else") && line_has("then") {
        return stop.here("`else` takes no test. Write `elseif`.");
    }
    let name = code.path_ending_at(stop.index.saturating_sub(1));
    if name == "require" && token.kind == Kind::Name {
        let sentence = format!("The name goes in quotes: `require \"{current}\"`.");
        let edit = Edit::replacing(token, &format!("\"{}\"", token.text));
        return stop.here(Advice::with_edit(sentence, edit));
    }
    let continues_name = token.kind == Kind::Name || token.text == "-";
    if continues_name && name.contains('.') && line_has("=") {
        return stop.here("A name has no spaces or dashes in it. Join its words with `_`.");
    }
    if matches!(token.text, "+" | "-" | "*" | "/") {
        return stop.here(format!(
            "This sum is not kept anywhere. Write `{name} = {name} {current} …`."
        ));
    }
    if name.starts_with("rules.") && !line_has("=") {
        let sentence = format!("`=` is missing here. Write `{name} =`, and then the value.");
        return stop.here(Advice::with_edit(
            sentence,
            Edit::adding_after(stop.previous, " ="),
        ));
    }
    stop.here(format!(
        "Lua expected `=` or `(` after `{previous}`, but found `{current}`. \
         Text goes in quotes, and a comment starts with `--`."
    ))
}

pub fn unexpected(stop: &Stop) -> AtLine {
    let current = shown(stop.token);
    match stop.previous.text {
        "," if !stop.starts_line() => {
            let sentence = format!("There is a comma too many before `{current}`.");
            return stop.here(Advice::with_edit(
                sentence,
                Edit::replacing(stop.previous, ""),
            ));
        }
        "," | "{" if stop.starts_line() => {
            return stop.on_previous_line(
                "A table or a list stops short here. Close it with `}`, or delete the comma.",
            );
        }
        _ => {}
    }
    let is_comparison = matches!(stop.token.text, "<" | "<=" | ">" | ">=" | "==" | "~=");
    if is_comparison && matches!(stop.previous.text, "and" | "or") {
        return stop.here(format!(
            "Say again what you are comparing, before `{current}`. \
             Each half is a whole test, as in `x > 1 and x < 9`."
        ));
    }
    // Lua took `b.c` for the value, in `a =` on one line and `b.c = 1` on the next.
    let end_of_line_above = stop
        .code
        .before(stop.code.on_line(stop.token.line).start, 1);
    if stop.token.text == "=" && wants_a_value(end_of_line_above) {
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
    if wants_a_value(stop.previous) {
        let previous = shown(stop.previous);
        return stop.on_previous_line(format!("A value is missing after `{previous}`."));
    }
    stop.here(match stop.token.text {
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
    token.kind == Kind::Symbol && !token.ends_value() && !token.text.is_empty()
}

/// As in `title = My game`.
fn has_bare_text(code: &Code, line: usize) -> bool {
    let is_name_on_line = |token: Token| token.kind == Kind::Name && token.line == line;
    code.on_line(line).any(|index| {
        code.at(index).text == "="
            && is_name_on_line(code.at(index + 1))
            && is_name_on_line(code.at(index + 2))
    })
}
