//! The checked copy of what a script assigned to `rules`.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::game::Text;
use crate::problem::Problem;
use crate::source::SourceFile;
use crate::source::outline::Function;
use crate::text::one_line;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Flag(bool),
    Number(f64),
    Text(Text),
    Table(Table),
    Function(Definition),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Number(i64),
    Name(Text),
}

#[derive(Clone, Debug)]
pub struct Table {
    /// Survives a change to a field but not the table's replacement, as a Lua table's identity
    /// would. Later tables have larger ones.
    pub identity: u64,
    pub entries: Arc<BTreeMap<Key, Value>>,
}

/// A function that a script gave to a rule.
#[derive(Clone, Debug)]
pub struct Definition {
    /// Where the script's host keeps the function itself.
    pub(super) slot: usize,
    pub file: Arc<SourceFile>,
    pub line: usize,
    pub last_line: usize,
}

impl Definition {
    /// A problem with the function as a whole, told at its first line.
    pub(super) fn mistake(&self, sentence: String) -> mlua::Error {
        mlua::Error::external(Problem::new(&self.file, self.line, sentence))
    }

    pub(super) fn outline(&self) -> impl Iterator<Item = &Function> {
        self.file.outline().functions_at(self.line, self.last_line)
    }
}

/// Equal if they read the same, wherever they stand.
impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.outline()
            .map(|it| it.fingerprint)
            .eq(other.outline().map(|it| it.fingerprint))
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl Table {
    pub fn new(entries: BTreeMap<Key, Value>) -> Self {
        static LAST_IDENTITY: AtomicU64 = AtomicU64::new(0);
        Self {
            identity: LAST_IDENTITY.fetch_add(1, Ordering::Relaxed),
            entries: Arc::new(entries),
        }
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        self.entries
            .iter()
            .find(|(key, _)| key.name() == Some(name))
            .map(|(_, value)| value)
    }

    pub fn at(&self, path: &[Key]) -> Option<&Value> {
        let (last, parents) = path.split_last()?;
        self.table_at(parents)?.entries.get(last)
    }

    pub fn table_at(&self, path: &[Key]) -> Option<&Table> {
        path.iter()
            .try_fold(self, |table, key| table.entries.get(key)?.table())
    }

    /// Does nothing if the path leads through something that is not a table.
    pub fn set(&mut self, path: &[Key], value: Option<Value>) {
        let entries = Arc::make_mut(&mut self.entries);
        match (path, value) {
            ([key], Some(value)) => _ = entries.insert(key.clone(), value),
            ([key], None) => _ = entries.remove(key),
            ([key, rest @ ..], value) => {
                if let Some(Value::Table(inner)) = entries.get_mut(key) {
                    inner.set(rest, value);
                }
            }
            ([], _) => {}
        }
    }
}

impl Value {
    pub fn table(&self) -> Option<&Table> {
        if let Self::Table(table) = self {
            Some(table)
        } else {
            None
        }
    }

    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = self {
            Some(*number)
        } else {
            None
        }
    }

    pub fn text(&self) -> Option<&Text> {
        if let Self::Text(text) = self {
            Some(text)
        } else {
            None
        }
    }
}

impl Key {
    pub fn name(&self) -> Option<&str> {
        if let Self::Name(name) = self {
            Some(name)
        } else {
            None
        }
    }
}

impl From<&str> for Key {
    fn from(name: &str) -> Self {
        Self::Name(name.into())
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Name(name) => out.write_str(&one_line(name, 40)),
        }
    }
}

/// A path as a script would write it: `rules.foods.plum`, `rules.messages[100]`.
pub fn spelled(path: &[Key]) -> String {
    let is_word = |name: &str| {
        name.starts_with(|it: char| !it.is_ascii_digit())
            && name
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || it == '_')
    };
    path.iter()
        .fold("rules".into(), |spelled, key| match key.name() {
            Some(name) if is_word(name) => format!("{spelled}.{key}"),
            Some(_) => format!("{spelled}[\"{key}\"]"),
            None => format!("{spelled}[{key}]"),
        })
}
