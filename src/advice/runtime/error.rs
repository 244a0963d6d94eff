//! Reads the text of a run-time error. Nothing else looks at Lua's words.

use crate::language::{Message, message};

/// One of Lua's run-time error messages, taken apart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RuntimeMessage<'a> {
    /// Something was done to a value of the wrong kind.
    WrongKind {
        operation: Operation,
        kind: ValueKind,
        source: ValueSource<'a>,
    },
    AddedText,
    TextInSum,
    Compared(ValueKind, ValueKind),
    DividedByZero,
    NotWhole,
    StackOverflow,
    /// A `for` was given no iterator, as in `for item in list do`.
    NoIterator,
    BadLoopBound(ValueKind),
    NilKey,
    ZeroLoopStep,
    AssertionFailed,
    BadPattern,
    BadFormat,
    /// `table.insert` was given too few values, or too many.
    BadInsert,
    /// `table.concat` met an item that is neither a text nor a number.
    BadItemToJoin,
    BadArgument {
        position: &'a str,
        function: Option<&'a str>,
        fault: ArgumentMismatch<'a>,
    },
    /// A script's own `error`, or one that is too rare to have words of ours.
    Other(&'a str),
}

/// What Lua was trying to do with a value of the wrong kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Sum,
    Join,
    Index,
    Call,
    Count,
}

/// The type of a Lua value, as an error message names it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueKind {
    Nil,
    Flag,
    Number,
    Text,
    Function,
    Table,
}

/// The variable, field or item that a wrong value came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ValueSource<'a> {
    Global(&'a str),
    Local(&'a str),
    /// A local of a function further out.
    OuterLocal(&'a str),
    Field(&'a str),
    Method(&'a str),
    /// An item of a list, as in `list[0]`.
    Item,
    Unknown,
}

/// Why one of Lua's own functions refused an argument.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArgumentMismatch<'a> {
    WrongKind {
        wanted: ValueKind,
        given: ValueKind,
    },
    Missing,
    /// A position is not in the list, or a number is too big or too small.
    OutOfRange,
    /// One of the game's own functions refused the kind of value, and does not say which it takes.
    Unsuitable,
    Other(&'a str),
}

/// How the messages start that have nothing else worth reading in them.
const OPENINGS: &[(&str, RuntimeMessage)] = &[
    ("'for' step is zero", RuntimeMessage::ZeroLoopStep),
    ("assertion failed!", RuntimeMessage::AssertionFailed),
    ("malformed pattern", RuntimeMessage::BadPattern),
    ("unfinished capture", RuntimeMessage::BadPattern),
    ("invalid pattern capture", RuntimeMessage::BadPattern),
    ("invalid conversion", RuntimeMessage::BadFormat),
    (
        "wrong number of arguments to 'insert'",
        RuntimeMessage::BadInsert,
    ),
];

const ACTIONS: &[(&str, Operation)] = &[
    ("perform arithmetic on a ", Operation::Sum),
    ("perform bitwise operation on a ", Operation::Sum),
    ("concatenate a ", Operation::Join),
    ("index a ", Operation::Index),
    ("call a ", Operation::Call),
    ("get length of a ", Operation::Count),
];

impl<'a> RuntimeMessage<'a> {
    pub fn read(message: &'a str) -> Self {
        let known = match message.strip_prefix("attempt to ") {
            Some(attempt) => Self::read_attempt(attempt),
            None => Self::read_other(message),
        };
        known.unwrap_or(Self::Other(message))
    }

    /// Reads `index a nil value (global 'x')`.
    fn read_attempt(attempt: &'a str) -> Option<Self> {
        if attempt.contains("(for iterator") {
            return Some(Self::NoIterator);
        }
        if attempt.starts_with("perform 'n") {
            return Some(Self::DividedByZero);
        }
        if let Some(kinds) = attempt.strip_prefix("compare ") {
            return Self::read_comparison(kinds);
        }
        for &(words, operation) in ACTIONS {
            if let Some(rest) = attempt.strip_prefix(words) {
                let (kind, source) = rest.split_once(" value")?;
                return Some(Self::WrongKind {
                    operation,
                    kind: ValueKind::read(kind),
                    source: ValueSource::read(source).unwrap_or(ValueSource::Unknown),
                });
            }
        }
        // As in `add a 'string' with a 'number'`.
        match attempt.split_once(" a '")? {
            ("add", _) => Some(Self::AddedText),
            _ => Some(Self::TextInSum),
        }
    }

    /// Reads `nil with number`, or `two table values`.
    fn read_comparison(kinds: &str) -> Option<Self> {
        let (left, right) = match kinds.split_once(" with ") {
            Some(pair) => pair,
            None => {
                let kind = kinds.strip_prefix("two ")?.strip_suffix(" values")?;
                (kind, kind)
            }
        };
        Some(Self::Compared(
            ValueKind::read(left),
            ValueKind::read(right),
        ))
    }

    fn read_other(message: &'a str) -> Option<Self> {
        let mut openings = OPENINGS.iter();
        if let Some((_, known)) = openings.find(|(opening, _)| message.starts_with(opening)) {
            Some(*known)
        } else if message.ends_with("in table for 'concat'") {
            Some(Self::BadItemToJoin)
        } else if message.contains("stack overflow") || message.contains("error in error handling")
        {
            Some(Self::StackOverflow)
        } else if message.contains("has no integer representation") {
            Some(Self::NotWhole)
        } else if message.ends_with("index is nil") {
            Some(Self::NilKey)
        } else if let Some(rest) = message.strip_prefix("bad 'for' ") {
            let (_, kind) = rest.strip_suffix(')')?.rsplit_once("got ")?;
            Some(Self::BadLoopBound(ValueKind::read(kind)))
        } else {
            Self::read_bad_argument(message.strip_prefix("bad argument #")?)
        }
    }

    /// Reads `1 to 'floor' (number expected, got nil)`.
    fn read_bad_argument(text: &'a str) -> Option<Self> {
        let (position, rest) = text.split_once(" to '")?;
        let (function, reason) = rest.strip_suffix(')')?.split_once("' (")?;
        if function == "for iterator" {
            return Some(Self::NoIterator);
        }
        let fault = match reason.split_once(" expected, got ") {
            Some((wanted, given)) => ArgumentMismatch::WrongKind {
                wanted: ValueKind::read(wanted),
                given: ValueKind::read(given),
            },
            None => match reason {
                "value expected" | "no value" => ArgumentMismatch::Missing,
                "position out of bounds" | "out of range" | "value out of range" => {
                    ArgumentMismatch::OutOfRange
                }
                "wrong kind of value" => ArgumentMismatch::Unsuitable,
                _ => ArgumentMismatch::Other(reason),
            },
        };
        Some(Self::BadArgument {
            position,
            function: (function != "?").then_some(function),
            fault,
        })
    }
}

impl ValueKind {
    fn read(word: &str) -> Self {
        match word {
            "nil" | "no value" => Self::Nil,
            "boolean" => Self::Flag,
            "number" => Self::Number,
            "string" => Self::Text,
            "function" => Self::Function,
            // Lua calls `rules` and the primitives by their names in Rust.
            _ => Self::Table,
        }
    }

    /// Returns the kind as it is called in a sentence, such as "a number".
    pub fn phrase(self) -> Message {
        match self {
            Self::Nil => message!("kind-nil"),
            Self::Flag => message!("kind-flag"),
            Self::Number => message!("kind-number"),
            Self::Text => message!("kind-text"),
            Self::Function => message!("kind-function"),
            Self::Table => message!("kind-table"),
        }
    }
}

impl<'a> ValueSource<'a> {
    /// Reads ` (global 'x')`.
    fn read(text: &'a str) -> Option<Self> {
        let inside = text.strip_prefix(" (")?.strip_suffix("')")?;
        match inside.split_once(" '")? {
            (_, "?" | "integer index") => Some(Self::Item),
            ("global", name) => Some(Self::Global(name)),
            ("local", name) => Some(Self::Local(name)),
            ("upvalue", name) => Some(Self::OuterLocal(name)),
            ("field", name) => Some(Self::Field(name)),
            ("method", name) => Some(Self::Method(name)),
            _ => None,
        }
    }

    pub fn name(self) -> Option<&'a str> {
        match self {
            Self::Global(name)
            | Self::Local(name)
            | Self::OuterLocal(name)
            | Self::Field(name)
            | Self::Method(name) => Some(name),
            Self::Item | Self::Unknown => None,
        }
    }
}
