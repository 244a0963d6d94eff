//! Puts Lua's own run-time errors into plain words.

mod error;
mod wrong_kind;

pub use error::{ArgumentMismatch, Operation, RuntimeMessage, ValueKind, ValueSource};

use super::{Advice, FileLine, ParsedFiles, unset};
use crate::text::one_line;

const ENDLESS_CALLS: &str = "A function calls itself, or functions call each other, \
                                        without end. Add an `if` that makes it stop.";

pub fn explain(files: ParsedFiles, place: FileLine, error: &RuntimeMessage) -> Advice {
    if may_be_an_unset_global(error)
        && let Some(advice) = unset::explain_any(files, place)
    {
        return advice;
    }
    let sentence = match *error {
        RuntimeMessage::WrongKind {
            operation,
            kind,
            source,
        } => return wrong_kind::explain(files, place, operation, kind, source),
        RuntimeMessage::AddedText => "`+` only adds numbers. \
                                Join text with two dots, as in `\"Score \" .. snake.score`."
            .into(),
        RuntimeMessage::TextInSum => "Text cannot be used in a sum. Leave out the quotes, \
                                or join it with two dots (`..`)."
            .into(),
        RuntimeMessage::Compared(left, right) => compared(left, right),
        RuntimeMessage::DividedByZero => "This divides by 0.".into(),
        RuntimeMessage::NotWhole => "This needs a whole number. `math.floor` rounds down.".into(),
        RuntimeMessage::StackOverflow => ENDLESS_CALLS.into(),
        RuntimeMessage::NoIterator => {
            "To go through a table, write `for key, value in pairs(…) do`. \
             Check that the table is there."
                .into()
        }
        RuntimeMessage::BadLoopBound(ValueKind::Table) => {
            "A `for` loop counts with numbers, but here it has a table. \
             Put `#` before a list to get its length."
                .into()
        }
        RuntimeMessage::BadLoopBound(kind) => {
            format!("A `for` loop counts with numbers, but here it has {kind}.")
        }
        RuntimeMessage::NilKey => "The key between `[` and `]` is `nil` (nothing).".into(),
        RuntimeMessage::BadArgument {
            position,
            function,
            ref fault,
        } => bad_argument(position, function, fault),
        RuntimeMessage::Other(message) => {
            format!(
                "The rules stopped with an error: {}",
                one_line(message, 300)
            )
        }
    };
    sentence.into()
}

fn may_be_an_unset_global(error: &RuntimeMessage) -> bool {
    match *error {
        RuntimeMessage::WrongKind { kind, source, .. } => {
            kind == ValueKind::Nil
                && matches!(source, ValueSource::Global(_) | ValueSource::Unknown)
        }
        RuntimeMessage::Compared(left, right) => left == ValueKind::Nil || right == ValueKind::Nil,
        RuntimeMessage::BadLoopBound(kind) => kind == ValueKind::Nil,
        RuntimeMessage::NoIterator
        | RuntimeMessage::NilKey
        | RuntimeMessage::TextInSum
        | RuntimeMessage::BadArgument { .. } => true,
        _ => false,
    }
}

fn compared(left: ValueKind, right: ValueKind) -> String {
    let advice = match (left, right) {
        (ValueKind::Flag, _) => {
            " Write `1 < x and x < 9`, not `1 < x < 9`, and put brackets after `not`."
        }
        (ValueKind::Text, ValueKind::Number) | (ValueKind::Number, ValueKind::Text) => {
            " Leave out the quotes round the number."
        }
        (ValueKind::Nil, _) | (_, ValueKind::Nil) => {
            " Give it a value first, at the top of the file."
        }
        _ => "",
    };
    format!("`<` and `>` need two numbers, but this compares {left} with {right}.{advice}")
}

fn bad_argument(position: &str, function: Option<&str>, fault: &ArgumentMismatch) -> String {
    let function = match function {
        Some(name) => format!("`{}`", one_line(name, 40)),
        None => "this function".into(),
    };
    match fault {
        ArgumentMismatch::WrongKind { wanted, given } => {
            format!("Value {position} for {function} must be {wanted}, but it is {given}.")
        }
        ArgumentMismatch::Other(reason) => {
            format!("Value {position} for {function} does not work: {reason}.")
        }
    }
}
