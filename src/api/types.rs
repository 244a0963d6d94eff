//! The types that rules are declared with.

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

#[derive(Debug)]
pub struct Words {
    pub alias: &'static str,
    pub words: &'static [&'static str],
}

#[derive(Debug)]
pub struct Record {
    pub class: &'static str,
    /// Completes "`x` is not …".
    pub noun: &'static str,
    pub fields: &'static [Field],
}

#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub takes: Type,
    pub preset: Preset,
    pub doc: &'static str,
    /// A whole rules file that shows it in use. A test plays it.
    pub example: &'static str,
}

/// A field's default.
#[derive(Clone, Copy, Debug)]
pub enum Preset {
    Unset,
    Flag(bool),
    Number(f64),
    Text(&'static str),
    /// A table with no entries but those that have defaults of their own.
    Table,
    /// A table with one named entry.
    Entry(&'static str),
}

/// Names with their types as lua-language-server spells them.
pub type Parameters = &'static [(&'static str, &'static str)];

#[derive(Debug)]
pub struct Signature {
    pub parameters: Parameters,
    /// `None` for an event.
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
    /// The types that it allows: itself, unless it is a choice.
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

    /// The choice that is a table, if there is one.
    pub fn table(&self) -> Option<Type> {
        self.choices().iter().copied().find(Self::is_table)
    }

    /// The choice that is one of a few words, if there is one.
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

impl Preset {
    /// As a script would write it, if it is a plain value.
    pub fn written(self) -> Option<String> {
        match self {
            Self::Flag(flag) => Some(flag.to_string()),
            Self::Number(number) => Some(number.to_string()),
            Self::Text(text) => Some(format!("\"{text}\"")),
            Self::Unset | Self::Table | Self::Entry(_) => None,
        }
    }
}
