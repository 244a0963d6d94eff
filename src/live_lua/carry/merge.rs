//! Writes what play has changed into the new script's twins, wherever the save has not changed the
//! same thing.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashMap, HashSet};

use mlua::Value;

use super::copier::{Copier, function};
use super::snapshot::{Atom, Object, Position, Snapshot};
use super::twins::Twins;
use crate::live_lua::sandbox::upvalues::Upvalue;

/// The three-way merge of a save, between what the old files gave, what play made of that, and what
/// the new files give.
pub struct Merge<'a> {
    old: &'a Snapshot,
    played: &'a Snapshot,
    new: &'a Snapshot,
    twins: &'a Twins,
    /// Worked out once, since play may have changed every link of a long chain.
    changed_tables: OnceCell<HashSet<Position>>,
}

impl<'a> Merge<'a> {
    pub fn new(
        old: &'a Snapshot,
        played: &'a Snapshot,
        new: &'a Snapshot,
        twins: &'a Twins,
    ) -> Self {
        Self {
            old,
            played,
            new,
            twins,
            changed_tables: OnceCell::new(),
        }
    }

    pub fn run(&self, copier: &mut Copier) -> mlua::Result<()> {
        for (position, object) in self.played.objects.iter().enumerate() {
            match (object, self.twins.of(position)) {
                (Object::Variable { value, .. }, Some(twin)) => {
                    self.merge_variable(copier, position, twin, value.as_ref())?
                }
                (Object::Table { .. }, Some(twin)) => self.merge_table(copier, position, twin)?,
                // A userdata's user value comes along even if no variable holds it.
                (Object::Userdata { .. }, _) | (_, Some(_)) => _ = copier.object(position)?,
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
        let Object::Variable { value: old, .. } = &self.old.objects[position] else {
            return Ok(());
        };
        let Object::Variable { value: new, place } = &self.new.objects[twin] else {
            return Ok(());
        };
        if old.as_ref() != played && self.is_unchanged(old.as_ref(), new.as_ref(), position) {
            let closure = &function(self.new.original(twin)?);
            Upvalue {
                closure,
                number: place.number,
            }
            .set(&self.new.sandbox().lua, copier.value(played)?)?;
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
        let old = self.old.entries(position);
        let played = self.played.entries(position);
        if old != played && !self.is_changed_list(position, twin) {
            // `next` may have taken note of its keys while the files loaded.
            let sandbox = self.new.sandbox();
            sandbox.set_metatable(&table, sandbox.metatable(&table)?)?;
            for key in old.keys().chain(played.keys()).collect::<BTreeSet<_>>() {
                if old.get(key) != played.get(key)
                    && self.is_unchanged(old.get(key), self.new_entry(twin, key), position)
                {
                    copier.set_entry(&table, key, played.get(key))?;
                }
            }
        }

        let old_metatable = self.old.metatable(position);
        let played_metatable = self.played.metatable(position);
        let is_unchanged =
            old_metatable.and_then(|old| self.twins.of(old)) == self.new.metatable(twin);
        if old_metatable != played_metatable && is_unchanged {
            copier.set_metatable(&table, played_metatable)?;
        }
        Ok(())
    }

    /// What the new files have in `table` under the twin of an old key.
    fn new_entry(&self, table: Position, old_key: &Atom) -> Option<&Atom> {
        self.new.entries(table).get(&self.twins.translate(old_key)?)
    }

    /// Items shift in a list, so one that the save changed is taken whole.
    fn is_changed_list(&self, position: Position, twin: Position) -> bool {
        let old = self.old.entries(position);
        let new = self.new.entries(twin);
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
        let has_changed_data = |part: Position| {
            self.counts_as_part(part, owner) && self.changed_tables().contains(&part)
        };
        self.are_twins(old, new) && !old.and_then(Atom::position).is_some_and(has_changed_data)
    }

    fn compares_everything(&self) -> bool {
        self.new.is_first_edition()
    }

    fn counts_as_part(&self, object: Position, owner: Position) -> bool {
        self.compares_everything() || self.twins.is_part_of(object, owner)
    }

    /// The tables of the old files whose twin has other data, in itself or in a part of it at any
    /// depth.
    fn changed_tables(&self) -> &HashSet<Position> {
        self.changed_tables.get_or_init(|| {
            let mut wholes: HashMap<Position, Vec<Position>> = HashMap::new();
            let mut pending = Vec::new();
            for table in 0..self.old.objects.len() {
                if self
                    .twins
                    .of(table)
                    .is_some_and(|twin| !self.has_same_entries(table, twin))
                {
                    pending.push(table);
                }
                let values = self
                    .data_in(self.old, table)
                    .filter_map(|(_, value)| value.position());
                for part in values.filter(|&value| self.counts_as_part(value, table)) {
                    wholes.entry(part).or_default().push(table);
                }
            }
            let mut changed = HashSet::new();
            while let Some(table) = pending.pop() {
                changed.insert(table);
                pending.extend(wholes.remove(&table).into_iter().flatten());
            }
            changed
        })
    }

    fn has_same_entries(&self, table: Position, twin: Position) -> bool {
        let is_same = |(key, value)| self.are_twins(Some(value), self.new_entry(twin, key));
        self.data_in(self.old, table).count() == self.data_in(self.new, twin).count()
            && self.data_in(self.old, table).all(is_same)
    }

    /// The entries that are not functions.
    fn data_in<'s>(
        &self,
        script: &'s Snapshot,
        table: Position,
    ) -> impl Iterator<Item = (&'s Atom, &'s Atom)> + use<'s> {
        let compares_everything = self.compares_everything();
        let entries = script.entries(table).iter();
        entries.filter(move |(_, value)| compares_everything || !script.is_function(value))
    }
}
