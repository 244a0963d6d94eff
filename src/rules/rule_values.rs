//! The rules in force: what the files said, and what hooks have overridden since.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::value::{Definition, RuleTable, RuleValue, Translate, presets, read_alike};
use crate::api::RuleKey;
use crate::api::rules::{Hook, RULES};

static DEFAULTS: LazyLock<RuleTable> = LazyLock::new(|| RuleTable::new(presets(&RULES)));

/// The values of all the rules: what the files set, and what hooks have overridden since.
#[derive(Clone, Debug)]
pub struct RuleValues {
    /// The plain values that the files gave, over the defaults.
    pub from_files: RuleTable,
    /// `from_files` with the overrides on top, once play has made one.
    overridden: Option<RuleTable>,
    overrides: BTreeSet<Vec<RuleKey>>,
    /// The files' definitions of each hook, oldest first.
    chains: [Vec<Definition>; Hook::ALL.len()],
    /// Hooks that a plain value from another hook has replaced.
    silenced: [bool; Hook::ALL.len()],
}

/// The hook that a path names, if it is one.
pub fn hook_at(path: &[RuleKey]) -> Option<Hook> {
    let [key] = path else { return None };
    Hook::from_word(key.name()?)
}

impl RuleValues {
    pub fn new() -> Self {
        Self {
            from_files: DEFAULTS.clone(),
            overridden: None,
            overrides: BTreeSet::new(),
            chains: Default::default(),
            silenced: Default::default(),
        }
    }

    pub fn in_force(&self) -> &RuleTable {
        self.overridden.as_ref().unwrap_or(&self.from_files)
    }

    /// Whether a hook has set the rule at this very path.
    pub fn is_overridden(&self, path: &[RuleKey]) -> bool {
        self.overrides.contains(path)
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
    pub fn write(&mut self, path: &[RuleKey], value: Option<RuleValue>) {
        match (hook_at(path), value) {
            (Some(hook), Some(RuleValue::Function(definition))) => {
                self.chains[hook as usize].push(definition)
            }
            (Some(hook), value) => {
                self.chains[hook as usize].clear();
                self.from_files.set(path, value);
            }
            (None, value) => self.from_files.set(path, value),
        }
    }

    /// An assignment made by a hook. `None` gives the files' rule back. Says whether a value changed.
    pub fn overrule(
        &mut self,
        path: &[RuleKey],
        value: Option<RuleValue>,
        preset: Option<RuleValue>,
    ) -> bool {
        self.overrides.retain(|inner| !inner.starts_with(path));
        if value.is_some() {
            self.overrides.insert(path.to_vec());
        }
        if let Some(hook) = hook_at(path) {
            self.silenced[hook as usize] = value.is_some();
        }
        let value = value
            .or_else(|| self.from_files.at(path).cloned())
            .or(preset);
        let is_change = self.in_force().at(path) != value.as_ref();
        if is_change {
            let overridden = self
                .overridden
                .get_or_insert_with(|| self.from_files.clone());
            overridden.set(path, value);
        }
        is_change
    }

    /// The same values for another Lua state, which can only see that a function is there.
    pub fn for_guest(&self, stand_in: &Definition) -> Self {
        let in_force = self.in_force();
        let mut copy = Self {
            from_files: in_force.clone(),
            ..Self::new()
        };
        for (path, _) in in_force.functions(&[]) {
            (copy.from_files).set(&path, Some(RuleValue::Function(stand_in.clone())));
        }
        for &hook in Hook::ALL {
            if !self.definitions(hook).is_empty() {
                copy.chains[hook as usize].push(stand_in.clone());
            }
        }
        copy
    }

    /// The cost of cloning these values, in instructions.
    pub fn cost_of_a_copy(&self) -> usize {
        let definitions: usize = self.chains.iter().map(Vec::len).sum();
        20 + 5 * self.overrides.len() + 2 * definitions
    }

    /// Keeps each override from before a save, unless the save changed that rule too.
    pub fn inherit(&mut self, old: &Self, translate: &mut Translate) -> mlua::Result<()> {
        for path in &old.overrides {
            if let Some(value) = old.in_force().at(path)
                && self.files_agree_with(old, path)
            {
                let value = value.with_functions(path, translate)?;
                self.overrule(path, value, None);
            }
        }
        Ok(())
    }

    fn files_agree_with(&self, other: &Self, path: &[RuleKey]) -> bool {
        let code_of = |values: &Self, hook| -> Vec<u64> {
            let fingerprints = values
                .written(hook)
                .iter()
                .flat_map(Definition::fingerprints);
            fingerprints
                .map(|fingerprint| fingerprint.code_and_variables)
                .collect()
        };
        read_alike(self.from_files.at(path), other.from_files.at(path))
            && hook_at(path).is_none_or(|hook| code_of(self, hook) == code_of(other, hook))
    }
}
