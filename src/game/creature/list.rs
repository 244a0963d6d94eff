//! All the creatures on a board, kept so that those on one cell are found at once.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Creature;
use crate::game::{Cell, Id};

/// All the creatures on a board, which can be looked up by id or by cell.
#[derive(Clone, Debug, Default)]
pub struct Creatures {
    by_id: BTreeMap<Id, Creature>,
    /// The creatures on each cell, in the order in which they came there.
    by_cell: FxHashMap<Cell, Vec<Id>>,
}

impl Creatures {
    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn is_empty(&self) -> bool {
        self.by_id.is_empty()
    }

    /// Gives the oldest creature first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Creature> {
        self.by_id.values()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Creature> {
        self.by_id.values_mut()
    }

    pub fn get(&self, id: Id) -> Option<&Creature> {
        self.by_id.get(&id)
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut Creature> {
        self.by_id.get_mut(&id)
    }

    pub fn on(&self, cell: Cell) -> impl Iterator<Item = &Creature> {
        let ids = self.by_cell.get(&cell).into_iter().flatten();
        ids.map(|id| &self.by_id[id])
    }

    pub(super) fn add(&mut self, creature: Creature) {
        let ids = self.by_cell.entry(creature.cell).or_default();
        ids.push(creature.id);
        self.by_id.insert(creature.id, creature);
    }

    pub(super) fn remove(&mut self, id: Id) -> Option<Creature> {
        let creature = self.by_id.remove(&id)?;
        self.take_off(id, creature.cell);
        Some(creature)
    }

    fn take_off(&mut self, id: Id, cell: Cell) {
        if let Entry::Occupied(mut ids) = self.by_cell.entry(cell) {
            ids.get_mut().retain(|&other| other != id);
            if ids.get().is_empty() {
                ids.remove();
            }
        }
    }

    /// `cell` must be on the board.
    pub fn move_to(&mut self, id: Id, cell: Cell) {
        if let Some(creature) = self.by_id.get_mut(&id) {
            let old_cell = std::mem::replace(&mut creature.cell, cell);
            self.take_off(id, old_cell);
            self.by_cell.entry(cell).or_default().push(id);
        }
    }
}
