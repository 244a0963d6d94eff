//! The types that rules are declared with.

use crate::language::MessageId;

/// The kind of value that a rule can be set to.
#[derive(Clone, Copy, Debug)]
pub enum Type {
    Flag,
    Text,
    /// One character of a map.
    Symbol,
    Map,
    Color,
    /// A list of colours.
    Stripes,
    Image,
    /// Notes that loop.
    Music,
    /// A key of the keyboard.
    Key,
    /// Names that the script chooses, each with a key.
    Keys,
    Whole(i64, i64),
    Number(f64, f64),
    Word(&'static Words),
    Record(&'static Record),
    /// Names that the script chooses, each with a record. The text is an example name.
    Named(&'static Record, &'static str),
    /// Scores, each with a text.
    ByScore,
    Function(&'static Signature),
    Either(&'static [Type]),
}

/// A fixed list of words that a rule chooses from, such as the four directions.
#[derive(Debug)]
pub struct Words {
    pub alias: &'static str,
    pub words: &'static [&'static str],
}

/// The declaration of a table of rules whose names are fixed, such as `rules.grid`.
#[derive(Debug)]
pub struct Record {
    pub class: &'static str,
    /// The words that complete "`x` is not …".
    pub noun: MessageId,
    pub fields: &'static [Field],
}

/// The declaration of one rule or setting: its name, type, default, doc and example.
#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub takes: Type,
    pub preset: DefaultValue,
    pub doc: MessageId,
    /// A whole rules file that shows it in use. A test plays it.
    pub example: &'static str,
}

/// The value that a rule has until a script sets it.
#[derive(Clone, Copy, Debug)]
pub enum DefaultValue {
    Unset,
    Flag(bool),
    Number(f64),
    Text(&'static str),
    /// A table with no entries but those that have defaults of their own.
    Table,
    /// A table with one named entry.
    Entry(&'static str),
}

/// A function's parameters, each with its type as lua-language-server spells it.
pub type Parameters = &'static [(&'static str, &'static str)];

/// The parameters and the answer of a function that a script can give to a rule.
#[derive(Debug)]
pub struct Signature {
    pub parameters: Parameters,
    /// The type that the function should return. It is `None` for an event.
    pub answer: Option<&'static str>,
}

impl Record {
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + Clone + use<> {
        self.fields.iter().map(|field| field.name)
    }
}

impl Type {
    /// Returns the types that this one allows: itself, unless it is a choice.
    pub fn choices(&self) -> &[Type] {
        match self {
            Self::Either(choices) => choices,
            single => std::slice::from_ref(single),
        }
    }

    pub fn is_table(&self) -> bool {
        matches!(
            self,
            Self::Record(_) | Self::Named(..) | Self::ByScore | Self::Stripes | Self::Keys
        )
    }

    /// Returns the choice that is a table, if there is one.
    pub fn table(&self) -> Option<Type> {
        self.choices().iter().copied().find(Self::is_table)
    }

    /// Returns the choice that is one of a few words, if there is one.
    pub fn words(&self) -> Option<&'static Words> {
        self.choices().iter().find_map(|choice| match choice {
            Self::Word(words) => Some(*words),
            _ => None,
        })
    }

    pub fn signature(&self) -> Option<&'static Signature> {
        self.choices().iter().find_map(|choice| match choice {
            Self::Function(signature) => Some(*signature),
            _ => None,
        })
    }
}

impl Signature {
    pub fn names(&self) -> String {
        self.parameters
            .iter()
            .map(|(name, _)| *name)
            .collect::<Vec<_>>()
            .join(", ")
    }
}

impl DefaultValue {
    /// Returns the default as a script would write it, if it is a plain value.
    pub fn written(self) -> Option<String> {
        match self {
            Self::Flag(flag) => Some(flag.to_string()),
            Self::Number(number) => Some(number.to_string()),
            Self::Text(text) => Some(format!("\"{text}\"")),
            Self::Unset | Self::Table | Self::Entry(_) => None,
        }
    }
}
