//! What the schema and the primitives refuse. `sentences` puts each into words.

use crate::api::primitives::{Class, Method};
use crate::api::{Key, Record, Type, Words};
use crate::game::{BodyFault, ImageFault, NoKey, Text, TuneFault};
use crate::source::NoModule;
use crate::source::picture::PictureFault;

#[derive(Debug)]
pub enum Mistake {
    /// In an assignment to `rules`. The path leads to its line inside a long table.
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
    /// A call of something in the library with this name.
    LeftOut(String),
    /// The state that the files make takes too long to match up at a save.
    TooTangled,
    BadAnswer {
        rule: &'static str,
        complaint: Complaint,
    },
    TooMany(Limit),
    /// What `game.kept` cannot hold.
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

#[derive(Debug)]
pub enum KeptFault {
    /// With the way to it from `game.kept`, as in `.heroes[1]`.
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

#[derive(Debug)]
pub enum RuleFault {
    BadValue(Complaint),
    /// The path ends with the name that this record does not have.
    UnknownSetting(&'static Record),
    BadName(Complaint),
    BadScore(Complaint),
    /// A table that goes by names was written as a list. With a name that it might have.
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
    /// As in `grid:set(grid:random_free(), "wall")`, where Lua drops the `y`.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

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
    /// The letter that is no key.
    BadMove(char),
    BadBody(BodyFault),
    EmptyMap,
    HugeMap {
        width: usize,
        height: usize,
    },
}

#[derive(Debug)]
pub enum Wanted {
    Type(Type),
    Number,
    /// `x, y`.
    Cell,
    /// A list of `{ x = …, y = … }`.
    Cells,
    Table,
    ThingOnBoard,
}

/// A value of a script's, as far as a sentence needs to know it.
#[derive(Debug)]
pub enum Given {
    Nil,
    Flag(bool),
    Integer(i64),
    Number(f64),
    /// The start of it.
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
