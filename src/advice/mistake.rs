//! What the schema and the primitives refuse. `sentences` puts each into words.

use crate::api::primitives::{Class, Method};
use crate::api::{Key, Record, Type, Words};
use crate::game::{BodyFault, ImageFault, NoKey, Text, TuneFault};
use crate::source::NoModule;
use crate::source::picture::PictureFault;

/// Something that a script did and that the game's checks refused, such as a bad value for a rule.
#[derive(Debug)]
pub enum Mistake {
    /// An assignment to `rules` was refused. The path leads to its line inside a long table.
    InRule {
        path: Vec<Key>,
        fault: RuleFault,
    },
    InPrimitive {
        class: &'static Class,
        fault: PrimitiveFault,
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
        complaint: Complaint,
    },
    TooMany(Limit),
    /// `game.kept` has something that cannot be kept.
    NotForKeeping(KeptFault),
    HooksTooDeep,
    RequireInPlay,
    BadModuleName(Complaint),
    NoModule {
        name: Text,
        reason: NoModule,
    },
    BadRandomBound(Complaint),
    TooManyRandomBounds,
    EmptyRandomRange {
        lowest: i64,
        highest: i64,
    },
}

/// Why the contents of `game.kept` cannot be stored.
#[derive(Debug)]
pub enum KeptFault {
    /// A value cannot be kept. The path leads to it from `game.kept`, as in `.heroes[1]`.
    Value {
        path: String,
        given: Given,
    },
    Key {
        path: String,
        given: Given,
    },
    TooBig,
    TooDeep,
}

/// What is wrong with an assignment to `rules`.
#[derive(Debug)]
pub enum RuleFault {
    BadValue(Complaint),
    /// The path ends with the name that this record does not have.
    UnknownSetting(&'static Record),
    BadName(Complaint),
    BadScore(Complaint),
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
    UnknownMapSymbol {
        row: i32,
        symbol: char,
    },
}

/// What is wrong with a use of `game`, `grid`, a snake or another primitive.
#[derive(Debug)]
pub enum PrimitiveFault {
    /// With no `parameter`, the value was assigned to a field.
    BadArgument {
        member: &'static str,
        parameter: Option<&'static str>,
        complaint: Complaint,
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
    Indexed(Given),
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
    Marks,
    DrawnText,
}

/// What is wrong with one value. Its words end a sentence that names what was given the value.
#[derive(Debug)]
pub enum Complaint {
    WrongType {
        wanted: Wanted,
        given: Given,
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
        reason: NoKey,
    },
    BadPicture {
        given: String,
        fault: PictureFault,
    },
    BadImage {
        given: String,
        fault: ImageFault,
    },
    BadTune(TuneFault),
    /// A list of moves has this letter, which is no key.
    BadMove(char),
    BadBody(BodyFault),
    EmptyMap,
    HugeMap {
        width: usize,
        height: usize,
    },
}

/// The kind of value that was wanted where a script gave another.
#[derive(Debug)]
pub enum Wanted {
    Type(Type),
    Number,
    /// Two numbers, `x, y`.
    Cell,
    /// A list of `{ x = …, y = … }`.
    Cells,
    Table,
    ThingOnBoard,
}

/// A value that a script gave, in as much detail as a sentence about it needs.
#[derive(Debug)]
pub enum Given {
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

impl Mistake {
    /// Whether a global with no value could be the cause.
    pub(super) fn may_come_from_nil(&self) -> bool {
        let complaint = match self {
            // `{ points == 5 }` is a list with `false` in it.
            Self::InRule {
                fault: RuleFault::ValueWithoutName(_),
                ..
            } => return true,
            Self::InRule {
                fault: RuleFault::BadValue(complaint) | RuleFault::BadScore(complaint),
                ..
            }
            | Self::InPrimitive {
                fault: PrimitiveFault::BadArgument { complaint, .. },
                ..
            }
            | Self::BadModuleName(complaint)
            | Self::BadRandomBound(complaint) => complaint,
            _ => return false,
        };
        matches!(
            complaint,
            Complaint::WrongType {
                given: Given::Nil,
                ..
            }
        )
    }
}

impl RuleFault {
    pub fn at(self, path: &[Key]) -> Mistake {
        Mistake::InRule {
            path: path.to_vec(),
            fault: self,
        }
    }
}

impl PrimitiveFault {
    pub fn of(self, class: &'static Class) -> Mistake {
        Mistake::InPrimitive { class, fault: self }
    }
}

impl std::error::Error for Mistake {}
