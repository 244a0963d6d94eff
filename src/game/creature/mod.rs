//! Creatures: things of one cell that move by themselves, such as ghosts and bullets.

mod herd;
mod moving;
mod ways;

use std::sync::Arc;

pub use herd::Herd;
pub(super) use moving::{Batch, meet_head, move_all};
use serde::{Deserialize, Serialize};

use super::pace::{Glide, REMEMBERED_MOVES, Stride};
use super::{
    Cell, Chore, Color, Direction, Event, Food, Hooks, Id, Image, Shape, Sort, Text, Thing, World,
};
use crate::limits;

words! {
    /// The built-in ways to move.
    Gait { Chase = "chase", Flee = "flee", Wander = "wander", Straight = "straight", Still = "still" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mover {
    BuiltIn(Gait),
    Script,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CreatureKind {
    pub name: Text,
    pub mover: Mover,
    /// Moves a step.
    pub pace: f64,
    pub deadly: bool,
    /// How many the game keeps on the board.
    pub count: usize,
    pub lifetime: Option<u64>,
    pub color: Color,
    pub shape: Shape,
    pub image: Option<Image>,
}

#[derive(Clone, Debug)]
pub struct Creature {
    pub id: Id,
    pub kind: Arc<CreatureKind>,
    /// Only its [`Herd`] changes this.
    cell: Cell,
    pub direction: Direction,
    /// The ways that it has just moved, the latest first.
    pub track: [Direction; REMEMBERED_MOVES],
    pub glide: Glide,
    /// The step in which it appeared.
    pub born: u64,
    /// A script added it, on top of its kind's `count`.
    extra: bool,
    stride: Stride,
}

/// What a creature meets.
#[derive(Clone, Debug)]
pub enum Other {
    Snake(usize),
    Food(Food),
    Creature(Creature),
}

impl Creature {
    pub fn cell(&self) -> Cell {
        self.cell
    }

    fn as_thing(&self) -> Thing {
        Thing {
            sort: Sort::Creature,
            name: self.kind.name.clone(),
            cell: self.cell,
        }
    }
}

impl World {
    /// With no cell, it goes where it gives every snake time to react. `None` if there is no place.
    pub fn add_creature(
        &mut self,
        kind: Arc<CreatureKind>,
        cell: Option<Cell>,
        direction: Direction,
    ) -> Option<Id> {
        let cell = cell.or_else(|| self.place_for_creature())?;
        if !self.grid.contains(cell) {
            return None;
        }
        let id = self.new_id();
        let creature = Creature {
            id,
            kind,
            cell,
            direction,
            track: [direction; REMEMBERED_MOVES],
            glide: Glide::default(),
            born: self.step,
            extra: true,
            stride: Stride::default(),
        };
        self.events.push(Event::Added(creature.as_thing()));
        self.creatures.add(creature);
        Some(id)
    }

    pub fn remove_creature(&mut self, id: Id) -> Option<Creature> {
        let creature = self.creatures.remove(id)?;
        self.events.push(Event::Removed(creature.as_thing()));
        Some(creature)
    }

    pub(super) fn retain_creatures(&mut self, mut keep: impl FnMut(&Creature) -> bool) {
        if self.creatures.is_empty() {
            return;
        }
        let leaving = self.creatures.iter().filter(|creature| !keep(creature));
        for id in leaving.map(|creature| creature.id).collect::<Vec<_>>() {
            self.remove_creature(id);
        }
    }

    fn place_for_creature(&mut self) -> Option<Cell> {
        let mut random = self.creature_random.clone();
        let cell = self.random_far_from_heads(&mut random);
        self.creature_random = random;
        cell
    }

    pub fn has_deadly_creature_on(&self, cell: Cell) -> bool {
        self.creatures.on(cell).any(|creature| creature.kind.deadly)
    }

    /// Whether a deadly creature is this many moves from `cell`, or fewer.
    pub fn has_deadly_creature_near(&self, cell: Cell, moves: i32) -> bool {
        self.grid.effort.add(self.creatures.len() / 2);
        self.creatures.iter().any(|creature| {
            let reach = match creature.kind.mover {
                Mover::BuiltIn(Gait::Still) => 0,
                _ => moves * creature.kind.pace.ceil() as i32,
            };
            creature.kind.deadly && self.grid.distance(creature.cell, cell) <= reach
        })
    }
}

/// Brings the creatures that the game looks after to each kind's `count`, as far as they fit.
pub(super) fn top_up<H: Hooks>(world: &mut World, hooks: &H) -> Result<(), H::Error> {
    if world.settings.creatures.is_empty() {
        return Ok(());
    }
    for kind in world.settings.clone().creatures.values() {
        let mut present = 0;
        world.retain_creatures(|creature| {
            let is_counted = !creature.extra && creature.kind.name == kind.name;
            present += usize::from(is_counted);
            !is_counted || present <= kind.count
        });
        world.grid.effort.add(world.creatures.len());
        while present < kind.count && world.creatures.len() < limits::CREATURES {
            let added = world.add_creature(kind.clone(), None, Direction::Right);
            hooks.pay(Chore::MovingCreatures, world.grid.effort.take())?;
            let Some(creature) = added.and_then(|id| world.creatures.get_mut(id)) else {
                break;
            };
            creature.extra = false;
            present += 1;
        }
    }
    hooks.pay(Chore::MovingCreatures, world.grid.effort.take())
}
