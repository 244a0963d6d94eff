//! The checked copy of what a script assigned to `rules`.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::api::{DefaultValue, Field, Record, RuleKey, Type};
use crate::game::Text;
use crate::source::SourceFile;
use crate::source::fingerprints::FunctionFingerprint;

/// The checked copy of a value that a script assigned to a rule.
#[derive(Clone, Debug, PartialEq)]
pub enum RuleValue {
    Flag(bool),
    Number(f64),
    Text(Text),
    Table(RuleTable),
    Function(Definition),
}

/// The checked copy of `rules`, or of a table inside it.
#[derive(Clone, Debug)]
pub struct RuleTable {
    /// A number that survives a change to a field but not the table's replacement, as a Lua table's
    /// identity would. Later tables have larger ones.
    pub identity: u64,
    pub entries: Arc<BTreeMap<RuleKey, RuleValue>>,
}

/// A function that a script gave to a rule.
#[derive(Clone, Debug)]
pub struct Definition {
    /// The slot where the function itself is kept, for as long as anything holds this.
    pub(super) slot: Arc<usize>,
    pub file: Arc<SourceFile>,
    pub line: usize,
    pub last_line: usize,
}

impl Definition {
    pub(super) fn fingerprints(&self) -> impl Iterator<Item = &FunctionFingerprint> {
        self.file
            .fingerprints()
            .functions_at(self.line, self.last_line)
    }

    /// Whether the code is the same, wherever it stands.
    pub(super) fn reads_like(&self, other: &Self) -> bool {
        let code = |fingerprint: &FunctionFingerprint| fingerprint.code;
        self.fingerprints()
            .map(code)
            .eq(other.fingerprints().map(code))
    }
}

/// Equal if they are the very same function of one script.
impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.slot, &other.slot)
    }
}

impl PartialEq for RuleTable {
    fn eq(&self, other: &Self) -> bool {
        self.entries == other.entries
    }
}

impl RuleTable {
    pub fn new(entries: BTreeMap<RuleKey, RuleValue>) -> Self {
        static LAST_IDENTITY: AtomicU64 = AtomicU64::new(0);
        Self {
            identity: LAST_IDENTITY.fetch_add(1, Ordering::Relaxed),
            entries: Arc::new(entries),
        }
    }

    pub fn get(&self, name: &str) -> Option<&RuleValue> {
        let entry = self
            .entries
            .iter()
            .find(|(key, _)| key.name() == Some(name));
        entry.map(|(_, value)| value)
    }

    pub fn at(&self, path: &[RuleKey]) -> Option<&RuleValue> {
        let (last, parents) = path.split_last()?;
        self.table_at(parents)?.entries.get(last)
    }

    pub fn table_at(&self, path: &[RuleKey]) -> Option<&RuleTable> {
        path.iter()
            .try_fold(self, |table, key| table.entries.get(key)?.table())
    }

    /// Does nothing if the path leads through something that is not a table.
    pub fn set(&mut self, path: &[RuleKey], value: Option<RuleValue>) {
        let entries = Arc::make_mut(&mut self.entries);
        match (path, value) {
            ([key], Some(value)) => _ = entries.insert(key.clone(), value),
            ([key], None) => _ = entries.remove(key),
            ([key, rest @ ..], value) => {
                if let Some(RuleValue::Table(inner)) = entries.get_mut(key) {
                    inner.set(rest, value);
                }
            }
            ([], _) => {}
        }
    }

    /// Each function in it, at any depth, with its path. This table's own is `path`.
    pub fn functions(&self, path: &[RuleKey]) -> Vec<(Vec<RuleKey>, Definition)> {
        let mut functions = Vec::new();
        for (key, value) in self.entries.iter() {
            match value {
                RuleValue::Function(definition) => {
                    functions.push((key.clone().under(path), definition.clone()))
                }
                RuleValue::Table(inner) => {
                    functions.extend(inner.functions(&key.clone().under(path)))
                }
                _ => {}
            }
        }
        functions
    }

    /// A copy for another script, which gives its own function for the one at each path.
    pub fn with_functions(
        &self,
        path: &[RuleKey],
        translate: &mut Translate,
    ) -> mlua::Result<Self> {
        let mut entries = BTreeMap::new();
        for (key, value) in self.entries.iter() {
            let copy = value.with_functions(&key.clone().under(path), translate)?;
            entries.extend(copy.map(|copy| (key.clone(), copy)));
        }
        Ok(Self::new(entries))
    }
}

/// A callback that gives the new script's function for the old script's function at a path.
pub type Translate<'a> = dyn FnMut(&[RuleKey], &Definition) -> mlua::Result<Option<RuleValue>> + 'a;

impl RuleValue {
    pub fn table(&self) -> Option<&RuleTable> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }

    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// See [`RuleTable::with_functions`].
    pub fn with_functions(
        &self,
        path: &[RuleKey],
        translate: &mut Translate,
    ) -> mlua::Result<Option<Self>> {
        match self {
            Self::Function(definition) => translate(path, definition),
            Self::Table(table) => Ok(Some(Self::Table(table.with_functions(path, translate)?))),
            plain => Ok(Some(plain.clone())),
        }
    }
}

/// Whether two scripts give a rule the same value, or both give it none.
pub fn read_alike(one: Option<&RuleValue>, other: Option<&RuleValue>) -> bool {
    match (one, other) {
        (Some(RuleValue::Function(one)), Some(RuleValue::Function(other))) => one.reads_like(other),
        (Some(RuleValue::Table(one)), Some(RuleValue::Table(other))) => {
            let is_in_other = |(key, value)| read_alike(Some(value), other.entries.get(key));
            one.entries.len() == other.entries.len() && one.entries.iter().all(is_in_other)
        }
        _ => one == other,
    }
}

/// A field's default.
pub fn preset(field: &Field) -> Option<RuleValue> {
    let entries = match (field.preset, field.takes.table()) {
        (DefaultValue::Unset, _) => return None,
        (DefaultValue::Flag(flag), _) => return Some(RuleValue::Flag(flag)),
        (DefaultValue::Number(number), _) => return Some(RuleValue::Number(number)),
        (DefaultValue::Text(text), _) => return Some(RuleValue::Text(text.into())),
        (_, Some(Type::Record(record))) => presets(record),
        (DefaultValue::Entry(name), Some(Type::Named(record, _))) => {
            let entry = RuleValue::Table(RuleTable::new(presets(record)));
            BTreeMap::from([(name.into(), entry)])
        }
        _ => BTreeMap::new(),
    };
    Some(RuleValue::Table(RuleTable::new(entries)))
}

pub fn presets(record: &Record) -> BTreeMap<RuleKey, RuleValue> {
    let entry = |field: &Field| Some((field.name.into(), preset(field)?));
    record.fields.iter().filter_map(entry).collect()
}
