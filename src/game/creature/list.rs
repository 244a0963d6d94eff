//! All the creatures on a board, kept so that those on one cell are found at once.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::Creature;
use crate::game::{Cell, Id, Settings};

/// All the creatures on a board, which can be looked up by id or by cell.
#[derive(Clone, Debug, Default)]
pub struct Creatures {
    by_id: BTreeMap<Id, Creature>,
    /// The creatures on each cell, in the order in which they came there.
    by_cell: FxHashMap<Cell, Vec<Id>>,
    /// Those that cover more than their own cell. They are few, so each is simply asked.
    large: BTreeSet<Id>,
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

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Creature> {
        self.by_id.values_mut()
    }

    pub fn get(&self, id: Id) -> Option<&Creature> {
        self.by_id.get(&id)
    }

    pub(super) fn get_mut(&mut self, id: Id) -> Option<&mut Creature> {
        self.by_id.get_mut(&id)
    }

    /// Every creature that covers this cell.
    pub fn on(&self, cell: Cell) -> impl Iterator<Item = &Creature> {
        let reaches_over =
            move |creature: &&Creature| creature.cell != cell && creature.covers(cell);
        let large = self.large.iter().map(|id| &self.by_id[id]);
        self.centred_on(cell).chain(large.filter(reaches_over))
    }

    pub(super) fn centred_on(&self, cell: Cell) -> impl Iterator<Item = &Creature> {
        let ids = self.by_cell.get(&cell).into_iter().flatten();
        ids.map(|id| &self.by_id[id])
    }

    /// How many creatures [`Self::on`] asks, besides those that it finds at once.
    pub(super) fn count_large(&self) -> usize {
        self.large.len()
    }

    /// Makes a change that may give a creature another size.
    pub fn change(&mut self, id: Id, change: impl FnOnce(&mut Creature)) {
        if let Some(creature) = self.by_id.get_mut(&id) {
            change(creature);
            if creature.reach() > 0 {
                self.large.insert(id);
            } else {
                self.large.remove(&id);
            }
        }
    }

    pub(in crate::game) fn follow_kinds(&mut self, settings: &Settings) {
        for creature in self.by_id.values_mut() {
            if let Some(kind) = settings.creatures.get(&creature.kind.name) {
                creature.kind = kind.clone();
            }
        }
        let large = self.iter().filter(|creature| creature.reach() > 0);
        self.large = large.map(|creature| creature.id).collect();
    }

    pub(super) fn add(&mut self, creature: Creature) {
        let ids = self.by_cell.entry(creature.cell).or_default();
        ids.push(creature.id);
        self.large
            .extend((creature.reach() > 0).then_some(creature.id));
        self.by_id.insert(creature.id, creature);
    }

    pub(super) fn remove(&mut self, id: Id) -> Option<Creature> {
        let creature = self.by_id.remove(&id)?;
        self.large.remove(&id);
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
