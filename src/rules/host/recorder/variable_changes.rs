//! Tells which variables a step has changed, even deep inside a table.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use mlua::Value;
use rustc_hash::FxBuildHasher;

use crate::rules::describe::{self, Digits};
use crate::rules::handle::Handle;
use crate::rules::record::{RecordKind, VariableChange};

/// How much of one variable is compared. This is done at every step, so it must be little.
const MAX_ENTRIES: usize = 200;
const MAX_DEPTH: usize = 5;
const MAX_BYTES: usize = 1000;

/// The variables as the last record left them.
#[derive(Clone, Default)]
pub struct VariableChanges {
    hashes: BTreeMap<String, u64>,
}

/// What a comparison of the variables has found.
#[derive(Default)]
pub struct VariableComparison {
    pub changed: Vec<VariableChange>,
    /// The tables that are too large to have been compared whole.
    pub partly_compared: Vec<String>,
    pub entries_compared: usize,
}

impl VariableChanges {
    pub fn compare(
        &mut self,
        variables: Vec<(String, Value)>,
        kind: RecordKind,
    ) -> VariableComparison {
        let before = std::mem::take(&mut self.hashes);
        let mut comparison = VariableComparison::default();
        for (name, value) in variables {
            let mut room = MAX_ENTRIES;
            let hash = hash_of(&value, MAX_DEPTH, &mut room);
            comparison.entries_compared += MAX_ENTRIES - room;
            // A save copies a table, and another part of the copy may be the one that is compared.
            let may_only_seem_so =
                room == 0 && kind == RecordKind::Save && before.contains_key(&name);
            if before.get(&name) != Some(&hash) && !may_only_seem_so {
                comparison.changed.push(VariableChange {
                    name: name.clone(),
                    value: describe::value(&value, Digits::All),
                });
            }
            if room == 0 {
                comparison.partly_compared.push(name.clone());
            }
            self.hashes.insert(name, hash);
        }
        comparison
    }
}

/// The hash does not depend on the order of a table's entries.
fn hash_of(value: &Value, depth: usize, room: &mut usize) -> u64 {
    match value {
        Value::Boolean(flag) => FxBuildHasher.hash_one(("flag", flag)),
        Value::Integer(integer) => FxBuildHasher.hash_one((*integer as f64).to_bits()),
        Value::Number(number) => FxBuildHasher.hash_one(number.to_bits()),
        Value::String(text) => {
            let bytes = text.as_bytes();
            FxBuildHasher.hash_one((bytes.len(), &bytes[..bytes.len().min(MAX_BYTES)]))
        }
        Value::Table(table) if depth > 0 => {
            let mut sum = FxBuildHasher.hash_one(("table", table.raw_len()));
            for (key, inner) in table.pairs::<Value, Value>().flatten() {
                if *room == 0 {
                    break;
                }
                *room -= 1;
                let entry = (hash_of(&key, 0, room), hash_of(&inner, depth - 1, room));
                sum = sum.wrapping_add(FxBuildHasher.hash_one(entry));
            }
            sum
        }
        other => FxBuildHasher.hash_one((
            other.type_name(),
            Handle::of(other).and_then(|handle| handle.id()),
        )),
    }
}
