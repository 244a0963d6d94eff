//! Tells when a goal's `check` has only tripped over something that the pupil has yet to make.

use super::mistake::{PrimitiveErrorKind, ScriptError};
use super::runtime::{ArgumentMismatch, Operation, RuntimeMessage, ValueKind, ValueSource};
use crate::language::{Message, message};
use crate::text::one_line;

/// Something that a goal's check needs and that the pupil has yet to make, with its name if that is
/// known.
pub struct MissingWork(Option<String>);

impl MissingWork {
    pub fn called(name: &str) -> Self {
        Self(Some(one_line(name, 40)))
    }

    pub fn in_mistake(mistake: &ScriptError) -> Option<Self> {
        match mistake {
            ScriptError::InPrimitive {
                fault:
                    PrimitiveErrorKind::UnknownKind { name, .. }
                    | PrimitiveErrorKind::UnknownKey { name, .. },
                ..
            } => Some(Self::called(name)),
            other => other.may_come_from_nil().then_some(Self(None)),
        }
    }

    /// A rule that can be a table can often be a function too, so that counts as no table.
    pub fn in_lua_error(message: &str) -> Option<Self> {
        match RuntimeMessage::read(message) {
            RuntimeMessage::WrongKind {
                operation: Operation::Call,
                ..
            } => None,
            RuntimeMessage::WrongKind {
                kind: ValueKind::Nil,
                source: ValueSource::Field(name),
                ..
            } if name != "?" => Some(Self::called(name)),
            RuntimeMessage::WrongKind {
                kind: ValueKind::Nil | ValueKind::Function,
                ..
            }
            | RuntimeMessage::Compared(ValueKind::Nil, _)
            | RuntimeMessage::Compared(_, ValueKind::Nil)
            | RuntimeMessage::BadLoopBound(ValueKind::Nil)
            | RuntimeMessage::BadArgument {
                fault:
                    ArgumentMismatch::WrongKind {
                        given: ValueKind::Nil,
                        ..
                    },
                ..
            } => Some(Self(None)),
            _ => None,
        }
    }

    pub fn sentence(&self) -> Option<Message> {
        Some(message!("unmet-no-such-name", name = self.0.as_ref()?))
    }
}

/// Explains why a check fails in a game in turns, where `rules.speed` is a text.
pub fn no_speed_in_turns(message: &str) -> Option<Message> {
    let took_text_for_a_number = matches!(
        RuntimeMessage::read(message),
        RuntimeMessage::AddedText
            | RuntimeMessage::TextInSum
            | RuntimeMessage::Compared(ValueKind::Text, ValueKind::Number)
            | RuntimeMessage::Compared(ValueKind::Number, ValueKind::Text)
            | RuntimeMessage::BadArgument {
                fault: ArgumentMismatch::WrongKind {
                    given: ValueKind::Text,
                    ..
                },
                ..
            }
    );
    took_text_for_a_number.then(|| message!("unmet-speed-in-turns"))
}
