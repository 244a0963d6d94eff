//! Writes what play has changed into the new script's twins, wherever the save has not changed the
//! same thing.

use std::collections::{BTreeSet, HashSet};

use mlua::Value;

use super::Side;
use super::copier::{Copier, function};
use super::snapshot::{Atom, Object, Position, Snapshot};
use super::twins::Twins;
use crate::game::Edition;
use crate::rules::sandbox::upvalues::Upvalue;

pub struct Merge<'a> {
    pub old: Side<'a>,
    pub new: Side<'a>,
    pub played: &'a Snapshot,
    pub twins: &'a Twins,
}

impl Merge<'_> {
    pub fn run(&self, copier: &mut Copier) -> mlua::Result<()> {
        for (position, object) in self.played.objects.iter().enumerate() {
            match (object, self.twins.of(position)) {
                (Object::Variable { value, .. }, Some(twin)) => {
                    self.merge_variable(copier, position, twin, value.as_ref())?
                }
                (Object::Table { .. }, Some(twin)) => self.merge_table(copier, position, twin)?,
                // A snake's or a food's `data` comes along even if no variable holds it.
                (Object::Primitive(..), _) | (_, Some(_)) => _ = copier.object(position)?,
                (_, None) => {}
            }
        }
        copier.fill_copies()
    }

    fn merge_variable(
        &self,
        copier: &mut Copier,
        position: Position,
        twin: Position,
        played: Option<&Atom>,
    ) -> mlua::Result<()> {
        let Object::Variable { value: old, .. } = &self.old.loaded.objects[position] else {
            return Ok(());
        };
        let Object::Variable { value: new, place } = &self.new.loaded.objects[twin] else {
            return Ok(());
        };
        if old.as_ref() != played && self.is_unchanged(old.as_ref(), new.as_ref(), position) {
            let closure = &function(self.new.loaded.original(twin)?);
            Upvalue {
                closure,
                number: place.number,
            }
            .set(self.new.host.lua(), copier.value(played)?)?;
        }
        Ok(())
    }

    fn merge_table(
        &self,
        copier: &mut Copier,
        position: Position,
        twin: Position,
    ) -> mlua::Result<()> {
        let Value::Table(table) = copier.object(position)? else {
            return Ok(());
        };
        let old = self.old.loaded.entries(position);
        let played = self.played.entries(position);
        if old != played && !self.is_changed_list(position, twin) {
            // `next` may have taken note of its keys while the files loaded.
            let sandbox = &self.new.host.sandbox;
            sandbox.set_metatable(&table, sandbox.metatable(&table)?)?;
            for key in old.keys().chain(played.keys()).collect::<BTreeSet<_>>() {
                if old.get(key) != played.get(key)
                    && self.is_unchanged(old.get(key), self.new_entry(twin, key), position)
                {
                    copier.set_entry(&table, key, played.get(key))?;
                }
            }
        }

        let old_metatable = self.old.loaded.metatable(position);
        let played_metatable = self.played.metatable(position);
        let is_unchanged =
            old_metatable.and_then(|old| self.twins.of(old)) == self.new.loaded.metatable(twin);
        if old_metatable != played_metatable && is_unchanged {
            copier.set_metatable(&table, played_metatable)?;
        }
        Ok(())
    }

    /// What the new files have in `table` under the twin of an old key.
    fn new_entry(&self, table: Position, old_key: &Atom) -> Option<&Atom> {
        self.new
            .loaded
            .entries(table)
            .get(&self.twins.translate(old_key)?)
    }

    /// Items shift in a list, so one that the save changed is taken whole.
    fn is_changed_list(&self, position: Position, twin: Position) -> bool {
        let old = self.old.loaded.entries(position);
        let new = self.new.loaded.entries(twin);
        let first = Atom::Integer(1);
        let has_same_items = old.len() == new.len()
            && old
                .iter()
                .all(|(key, value)| self.are_twins(Some(value), self.new_entry(twin, key)));
        (old.contains_key(&first) || new.contains_key(&first)) && !has_same_items
    }

    fn are_twins(&self, old: Option<&Atom>, new: Option<&Atom>) -> bool {
        match old {
            Some(old) => new.is_some() && self.twins.translate(old).as_ref() == new,
            None => new.is_none(),
        }
    }

    /// Whether the old files and the new give `owner` the same value, with the same data in it.
    /// A new method, or a change to a table that it only points to, is no change to the value.
    fn is_unchanged(&self, old: Option<&Atom>, new: Option<&Atom>, owner: Position) -> bool {
        let compares_everything = self.new.host.edition() == Edition::First;
        let is_data =
            |side: Side, value: &Atom| compares_everything || !side.loaded.is_function(value);
        let mut pending = vec![(old, new, owner)];
        let mut seen = HashSet::new();
        while let Some((old, new, owner)) = pending.pop() {
            if !self.are_twins(old, new) {
                return false;
            }
            let (Some(&Atom::Object(old)), Some(&Atom::Object(new))) = (old, new) else {
                continue;
            };
            if !(compares_everything || self.twins.is_part_of(old, owner)) || !seen.insert(old) {
                continue;
            }
            let old_data = self
                .old
                .loaded
                .entries(old)
                .iter()
                .filter(|(_, value)| is_data(self.old, value));
            let new_data = self
                .new
                .loaded
                .entries(new)
                .values()
                .filter(|value| is_data(self.new, value));
            if old_data.clone().count() != new_data.count() {
                return false;
            }
            pending
                .extend(old_data.map(|(key, value)| (Some(value), self.new_entry(new, key), old)));
        }
        true
    }
}
