//! Puts Lua's own run-time errors into plain words.

mod error;
mod wrong_kind;

pub use error::{ArgumentMismatch, Operation, RuntimeMessage, ValueKind, ValueSource};

use super::{Advice, FileLine, ParsedFiles, unset};
use crate::language::{Message, message};
use crate::text::one_line;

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
        RuntimeMessage::AddedText => message!("runtime-added-text"),
        RuntimeMessage::TextInSum => message!("runtime-text-in-sum"),
        RuntimeMessage::Compared(left, right) => compared(left, right),
        RuntimeMessage::DividedByZero => message!("runtime-divided-by-zero"),
        RuntimeMessage::NotWhole => message!("runtime-not-whole"),
        RuntimeMessage::StackOverflow => message!("runtime-endless-calls"),
        RuntimeMessage::NoIterator => {
            message!("runtime-no-iterator")
        }
        RuntimeMessage::BadLoopBound(ValueKind::Table) => {
            message!("runtime-table-as-bound")
        }
        RuntimeMessage::BadLoopBound(kind) => {
            message!("runtime-bad-bound", kind = kind.phrase())
        }
        RuntimeMessage::NilKey => message!("runtime-nil-key"),
        RuntimeMessage::ZeroLoopStep => message!("runtime-zero-step"),
        RuntimeMessage::AssertionFailed => message!("runtime-assertion-failed"),
        RuntimeMessage::BadPattern => message!("runtime-bad-pattern"),
        RuntimeMessage::BadFormat => message!("runtime-bad-format"),
        RuntimeMessage::BadInsert => message!("runtime-bad-insert"),
        RuntimeMessage::BadItemToJoin => message!("runtime-bad-item-to-join"),
        RuntimeMessage::BadArgument {
            position,
            function,
            fault,
        } => bad_argument(position, function, fault),
        RuntimeMessage::Other(message) => {
            message!("runtime-other", reason = one_line(message, 300))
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

fn compared(left: ValueKind, right: ValueKind) -> Message {
    let sentence = message!(
        "compared-kinds",
        left = left.phrase(),
        right = right.phrase()
    );
    match (left, right) {
        (ValueKind::Flag, _) => sentence.then(message!("compared-in-a-chain")),
        (ValueKind::Text, ValueKind::Number) | (ValueKind::Number, ValueKind::Text) => {
            sentence.then(message!("compared-quoted-number"))
        }
        (ValueKind::Nil, _) | (_, ValueKind::Nil) => sentence.then(message!("compared-nil")),
        _ => sentence,
    }
}

fn bad_argument(position: &str, function: Option<&str>, fault: ArgumentMismatch) -> Message {
    let subject = match function {
        Some(name) => message!("argument-of", position, function = one_line(name, 40)),
        None => message!("argument-of-this-function", position),
    };
    match fault {
        ArgumentMismatch::WrongKind { wanted, given } => message!(
            "value-wrong-type",
            subject,
            wanted = wanted.phrase(),
            given = given.phrase()
        ),
        ArgumentMismatch::Missing => message!("argument-missing", subject),
        ArgumentMismatch::OutOfRange => message!("argument-out-of-range", subject),
        ArgumentMismatch::Unsuitable => message!("argument-unsuitable", subject),
        ArgumentMismatch::Other(reason) => message!("argument-other", subject, reason),
    }
}
