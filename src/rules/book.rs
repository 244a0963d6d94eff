//! The rules in force: what the files said, and what hooks have overridden since.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::check;
use super::schema::{Hook, RULES};
use super::value::{Definition, Key, Table, Value};

static DEFAULTS: LazyLock<Table> = LazyLock::new(|| Table::new(check::presets(&RULES)));

#[derive(Clone, Debug)]
pub struct Book {
    /// The plain values that the files gave, over the defaults.
    pub file: Table,
    /// The same with the overrides on top, once play has begun.
    overridden: Option<Table>,
    overrides: BTreeSet<Vec<Key>>,
    /// The files' definitions of each hook, oldest first.
    chains: [Vec<Definition>; Hook::ALL.len()],
    /// Hooks that a plain value from another hook has replaced.
    silenced: [bool; Hook::ALL.len()],
}

/// The hook that a path names, if it is one.
pub fn hook_at(path: &[Key]) -> Option<Hook> {
    let [key] = path else { return None };
    Hook::from_word(key.name()?)
}

impl Book {
    pub fn new() -> Self {
        Self {
            file: DEFAULTS.clone(),
            overridden: None,
            overrides: BTreeSet::new(),
            chains: Default::default(),
            silenced: Default::default(),
        }
    }

    pub fn values(&self) -> &Table {
        self.overridden.as_ref().unwrap_or(&self.file)
    }

    pub fn definitions(&self, hook: Hook) -> &[Definition] {
        if self.silenced[hook as usize] {
            &[]
        } else {
            self.written(hook)
        }
    }

    /// What the files define, whatever play has done.
    pub fn written(&self, hook: Hook) -> &[Definition] {
        &self.chains[hook as usize]
    }

    /// An assignment made while a file loads. Functions add up; a plain value discards them.
    pub fn write(&mut self, path: &[Key], value: Option<Value>) {
        match (hook_at(path), value) {
            (Some(hook), Some(Value::Function(definition))) => {
                self.chains[hook as usize].push(definition)
            }
            (hook, value) => {
                if let Some(hook) = hook {
                    self.chains[hook as usize].clear();
                }
                self.file.set(path, value);
            }
        }
    }

    /// An assignment made by a hook. `None` gives the files' rule back. Says whether a value changed.
    pub fn overrule(&mut self, path: &[Key], value: Option<Value>, preset: Option<Value>) -> bool {
        self.overrides.retain(|inner| !inner.starts_with(path));
        if value.is_some() {
            self.overrides.insert(path.to_vec());
        }
        if let Some(hook) = hook_at(path) {
            self.silenced[hook as usize] = value.is_some();
        }
        let value = value.or_else(|| self.file.at(path).cloned()).or(preset);
        let changes = self.values().at(path) != value.as_ref();
        if changes {
            self.overridden
                .get_or_insert_with(|| self.file.clone())
                .set(path, value);
        }
        changes
    }

    /// Keeps each override from before a save, unless the save changed that rule too.
    pub fn inherit(&mut self, old: &Self) {
        let wide = |book: &Self, hook| -> Vec<u64> {
            book.written(hook)
                .iter()
                .flat_map(Definition::outline)
                .map(|it| it.wide_fingerprint)
                .collect()
        };
        for path in &old.overrides {
            let is_same = self.file.at(path) == old.file.at(path)
                && hook_at(path).is_none_or(|hook| wide(self, hook) == wide(old, hook));
            if is_same && let Some(value) = old.values().at(path) {
                let value = self.with_own_functions(path.clone(), value);
                self.overrule(path, value, None);
            }
        }
    }

    /// A function inside an overridden table came from the old files, and must come from the new.
    fn with_own_functions(&self, path: Vec<Key>, value: &Value) -> Option<Value> {
        match value {
            Value::Function(_) => self.file.at(&path).cloned(),
            Value::Table(table) => {
                let entries = table.entries.iter().filter_map(|(key, value)| {
                    let path = [&path[..], std::slice::from_ref(key)].concat();
                    Some((key.clone(), self.with_own_functions(path, value)?))
                });
                Some(Value::Table(Table::new(entries.collect())))
            }
            plain => Some(plain.clone()),
        }
    }
}
