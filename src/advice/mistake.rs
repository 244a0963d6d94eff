//! What the schema and the primitives refuse. `sentences` puts each into words.

use crate::api::primitives::{Class, Method};
use crate::api::{Record, RuleKey, Type, Words};
use crate::game::{BodyError, ImageError, KeyNameError, Text, ThingKind, TuneError};
use crate::source::MissingModuleReason;
use crate::source::picture::PictureError;

/// Something that a script did and that the game's checks refused, such as a bad value for a rule.
#[derive(Debug)]
pub enum ScriptError {
    /// An assignment to `rules` was refused. The path leads to its line inside a long table.
    InRule {
        path: Vec<RuleKey>,
        fault: RuleErrorKind,
    },
    InPrimitive {
        class: &'static Class,
        fault: PrimitiveErrorKind,
    },
    /// A rule was given a name that nothing gives a value, as in `color = gold`.
    UnsetGlobal {
        name: String,
        line: usize,
    },
    /// The script called something in this library, which the sandbox leaves out.
    LeftOut(String),
    /// The state that the files make takes too long to match up at a save.
    TooTangled,
    BadAnswer {
        rule: &'static str,
        value_error: ValueError,
    },
    TooMany(Limit),
    /// `game.kept` has something that cannot be kept.
    NotForKeeping(KeptValueError),
    HooksTooDeep,
    RequireInPlay,
    BadModuleName(ValueError),
    NoModule {
        name: Text,
        reason: MissingModuleReason,
    },
    BadRandomBound(ValueError),
    TooManyRandomBounds,
    EmptyRandomRange {
        lowest: i64,
        highest: i64,
    },
}

/// Why the contents of `game.kept` cannot be stored.
#[derive(Debug)]
pub enum KeptValueError {
    /// A value cannot be kept. The path leads to it from `game.kept`, as in `.heroes[1]`.
    Value {
        path: String,
        given: GivenValue,
    },
    Key {
        path: String,
        given: GivenValue,
    },
    TooBig,
    TooDeep,
}

/// What is wrong with an assignment to `rules`.
#[derive(Debug)]
pub enum RuleErrorKind {
    BadValue(ValueError),
    /// The path ends with the name that this record does not have.
    UnknownSetting(&'static Record),
    BadName(ValueError),
    BadScore(ValueError),
    /// A table that goes by names was written as a list. `name` is one that it might have.
    ListOfNames {
        record: &'static Record,
        name: Text,
    },
    ValueWithoutName(Type),
    TooManyEntries,
    HookDefinedInPlay,
    TableCalled,
    RivalNamedPlayer,
    TooManyPlayers,
    TooManySnakes,
    TooManyKeys,
    /// With no `owner`, the symbol is that of an empty cell.
    SymbolTaken {
        symbol: char,
        owner: Option<Text>,
    },
    TooManyOnMap {
        sort: ThingKind,
        limit: usize,
    },
    UnknownMapSymbol {
        row: i32,
        symbol: char,
    },
}

/// What is wrong with a use of `game`, `grid`, a snake or another primitive.
#[derive(Debug)]
pub enum PrimitiveErrorKind {
    /// With no `parameter`, the value was assigned to a field.
    BadArgument {
        member: &'static str,
        parameter: Option<&'static str>,
        value_error: ValueError,
    },
    NeedsColon(&'static Method),
    TooManyValues(&'static Method),
    /// A call is not the last argument, as in `grid:set(grid:random_free(), "wall")`, so Lua drops
    /// the `y`.
    CallInTheMiddle,
    UnknownMember {
        name: String,
        access: Access,
    },
    ReadOnly(String),
    Indexed(GivenValue),
    Counted,
    UsedWhileLoading {
        member: String,
    },
    UnknownKind {
        noun: &'static str,
        name: Text,
        known: Vec<Text>,
    },
    UnknownKey {
        name: Text,
        known: Vec<Text>,
    },
    /// The table that is given to `draw:text` has this name in it.
    UnknownStyle(Text),
    HasLeft,
}

/// Whether a script reads a field or assigns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// Which limit a script has gone over, among those that count things.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    Files,
    Functions,
    Foods,
    Creatures,
    Labels,
    Prompts,
    Timers,
    Marks,
    DrawnText,
}

/// What is wrong with one value. Its sentence takes the name of what was given the value.
#[derive(Debug)]
pub enum ValueError {
    WrongType {
        wanted: WantedValue,
        given: GivenValue,
    },
    NotWhole(f64),
    NotANumber,
    TooLow {
        number: f64,
        lowest: f64,
    },
    TooHigh {
        number: f64,
        highest: f64,
    },
    TooLong,
    UnknownWord {
        given: String,
        words: &'static Words,
    },
    UnknownColor(String),
    NoKey {
        given: String,
        reason: KeyNameError,
    },
    BadPicture {
        given: String,
        fault: PictureError,
    },
    BadImage {
        given: String,
        fault: ImageError,
    },
    BadTune(TuneError),
    BadMusic(TuneError),
    /// A list of moves has this letter, which is no key.
    BadMove(char),
    BadBody(BodyError),
    TooManyChoices,
    EmptyMap,
    HugeMap {
        width: usize,
        height: usize,
    },
}

/// The kind of value that was wanted where a script gave another.
#[derive(Debug)]
pub enum WantedValue {
    Type(Type),
    Number,
    /// Two numbers, `x, y`.
    Cell,
    /// A list of `{ x = …, y = … }`.
    Cells,
    Table,
    /// A list of texts.
    Choices,
    Function,
    ThingOnBoard,
}

/// A value that a script gave, in as much detail as a sentence about it needs.
#[derive(Debug)]
pub enum GivenValue {
    Nil,
    Flag(bool),
    Integer(i64),
    Number(f64),
    /// The start of a text.
    Text(String),
    Function,
    Table,
    Primitive(&'static Class),
}

impl ScriptError {
    /// Whether a global with no value could be the cause.
    pub(super) fn may_come_from_nil(&self) -> bool {
        let value_error = match self {
            // `{ points == 5 }` is a list with `false` in it.
            Self::InRule {
                fault: RuleErrorKind::ValueWithoutName(_),
                ..
            } => return true,
            Self::InRule {
                fault: RuleErrorKind::BadValue(value_error) | RuleErrorKind::BadScore(value_error),
                ..
            }
            | Self::InPrimitive {
                fault: PrimitiveErrorKind::BadArgument { value_error, .. },
                ..
            }
            | Self::BadModuleName(value_error)
            | Self::BadRandomBound(value_error) => value_error,
            _ => return false,
        };
        matches!(
            value_error,
            ValueError::WrongType {
                given: GivenValue::Nil,
                ..
            }
        )
    }
}

impl RuleErrorKind {
    pub fn at(self, path: &[RuleKey]) -> ScriptError {
        ScriptError::InRule {
            path: path.to_vec(),
            fault: self,
        }
    }
}

impl PrimitiveErrorKind {
    pub fn of(self, class: &'static Class) -> ScriptError {
        ScriptError::InPrimitive { class, fault: self }
    }
}

impl std::error::Error for ScriptError {}
