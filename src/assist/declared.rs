//! Works out from the declarations in `api` what a rule, a field or a parameter holds.
//!
//! Nothing here looks at Lua. The editor gets to a name by its tokens, the warnings get to it by a
//! parse, and both then ask a [`Declaration`] for its members.

use crate::api::primitives::{CLASSES, Class, Method};
use crate::api::rules::{ALL_WORDS, RULES};
use crate::api::{Signature, Type, Words};
use crate::language::{Message, MessageId, message_id};

/// The type and the documentation that `api` gives to a name in a script.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub holds: DeclaredType,
    pub doc: Option<MessageId>,
}

/// The type of a rule, a field, a parameter or a returned value.
#[derive(Clone, Copy)]
pub enum DeclaredType {
    Value(Type),
    Object(&'static Class),
    /// An object of one of several classes, as in `Snake|Food|Creature`. This is the first class.
    AnyObject(&'static Class),
    List(&'static Class),
    Method(&'static Class, &'static Method),
    NameOf(NameKind),
    Other,
}

/// A kind of thing that a script speaks of by a name in quotes.
#[derive(Clone, Copy, PartialEq)]
pub enum NameKind {
    Food,
    Tile,
    Creature,
    Key,
    Cause,
    Sound,
    Module,
}

impl Declaration {
    pub const RULES: Self = Self {
        holds: DeclaredType::Value(Type::Record(&RULES)),
        doc: Some(message_id!("doc-rules")),
    };

    /// The argument of `require`.
    pub const MODULE: Self = Self {
        holds: DeclaredType::NameOf(NameKind::Module),
        doc: Some(message_id!("doc-require")),
    };

    pub fn object(class: &'static Class) -> Self {
        Self {
            holds: DeclaredType::Object(class),
            doc: Some(class.doc),
        }
    }

    /// Reads a type as lua-language-server spells it, such as `Food[]` or `Direction?`.
    /// `owner` is the class, the method or the rule that `name` belongs to.
    pub fn parse(owner: &str, name: &str, spelled: &str) -> Self {
        let first_choice = spelled.split(['|', ',']).next().unwrap_or(spelled);
        let kind = first_choice.trim_end_matches('?');
        let class_named = |name: &str| CLASSES.iter().copied().find(|class| class.name == name);
        if let Some(class) = class_named(kind) {
            let mut object = Self::object(class);
            if spelled.contains('|') {
                object.holds = DeclaredType::AnyObject(class);
            }
            return object;
        }
        let words = ALL_WORDS.iter().copied().find(|words| words.alias == kind);
        let holds = if let Some(class) = kind.strip_suffix("[]").and_then(class_named) {
            DeclaredType::List(class)
        } else if let Some(words) = words {
            DeclaredType::Value(Type::Word(words))
        } else {
            plain_value(owner, name, kind)
        };
        Self { holds, doc: None }
    }

    /// Returns a parameter of the function that is given to the rule called `rule`.
    pub fn parameter(rule: &str, signature: &Signature, position: usize) -> Option<Self> {
        let (name, spelled) = signature.parameters.get(position)?;
        Some(Self::parse(rule, name, spelled))
    }

    /// Returns what the function that is given to the rule called `rule` should return.
    pub fn answer(rule: &str, signature: &Signature) -> Option<Self> {
        Some(Self::parse("", rule, signature.answer?))
    }

    pub fn with_doc(self, doc: MessageId) -> Self {
        Self {
            doc: Some(doc),
            ..self
        }
    }

    /// Returns the documentation, which is empty if `api` has none for the name.
    pub fn meaning(self) -> Message {
        self.doc.map(Message::from).unwrap_or_default()
    }

    pub fn value(self) -> Option<Type> {
        match self.holds {
            DeclaredType::Value(takes) => Some(takes),
            _ => None,
        }
    }

    /// Returns the table of rules that the name may hold, if it may hold one.
    pub fn table(self) -> Option<Type> {
        self.value()?.table()
    }

    pub fn words(self) -> Option<&'static Words> {
        self.value()?.words()
    }

    pub fn signature(self) -> Option<&'static Signature> {
        self.value()?.signature()
    }

    /// Returns the class of an object, or the first of the classes that it may have.
    pub fn likely_class(self) -> Option<&'static Class> {
        match self.holds {
            DeclaredType::Object(class) | DeclaredType::AnyObject(class) => Some(class),
            _ => None,
        }
    }

    /// Returns the field, the method or the entry that has this name.
    pub fn member(self, name: &str) -> Option<Self> {
        if let Some(class) = self.likely_class() {
            return Self::member_of_class(class, name);
        }
        let Type::Record(record) = self.table()? else {
            return self.item();
        };
        let field = record.field(name)?;
        Some(Self {
            holds: DeclaredType::Value(field.takes),
            doc: Some(field.doc),
        })
    }

    fn member_of_class(class: &'static Class, name: &str) -> Option<Self> {
        if let Some(method) = class.method(name.as_bytes()) {
            return Some(Self {
                holds: DeclaredType::Method(class, method),
                doc: Some(method.doc),
            });
        }
        let field = class.field(name.as_bytes())?;
        Some(Self::parse(class.variable, name, field.kind).with_doc(field.doc))
    }

    /// Returns any one entry of a list, or of a table whose names the script chooses.
    pub fn item(self) -> Option<Self> {
        if let DeclaredType::List(class) = self.holds {
            return Some(Self::object(class));
        }
        let takes = match self.table()? {
            Type::Named(record, _) => Type::Record(record),
            Type::Keys => Type::Key,
            Type::Stripes => Type::Color,
            Type::ByScore => Type::Text,
            _ => return None,
        };
        Some(Self {
            holds: DeclaredType::Value(takes),
            doc: self.doc,
        })
    }
}

/// Many names are declared only as `string`, so the name itself says what the string is for.
fn plain_value(owner: &str, name: &str, kind: &str) -> DeclaredType {
    use DeclaredType::{NameOf, Other, Value};
    match (owner, name, kind) {
        (_, _, "boolean") => Value(Type::Flag),
        (_, _, "integer") => Value(Type::Whole(i64::MIN, i64::MAX)),
        (_, _, "number") => Value(Type::Number(f64::MIN, f64::MAX)),
        (_, "color" | "paint", _) => Value(Type::Color),
        (_, "image", _) => Value(Type::Image),
        (_, "sound", _) => NameOf(NameKind::Sound),
        (_, "key", _) => NameOf(NameKind::Key),
        (_, "cause", _) => NameOf(NameKind::Cause),
        ("food" | "add_food" | "place_food", "name", _) => NameOf(NameKind::Food),
        ("creature" | "add_creature", "name", _) => NameOf(NameKind::Creature),
        ("set" | "find", "name", _) | ("grid", "get", _) => NameOf(NameKind::Tile),
        (_, _, "string") => Value(Type::Text),
        _ => Other,
    }
}
