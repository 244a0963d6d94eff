//! Creatures: things that move by themselves, such as ghosts and bullets.

mod list;
mod moving;
mod ways;

use std::sync::Arc;

pub use list::Creatures;
pub(super) use moving::{CreatureBatch, meet_head, move_all};
use serde::{Deserialize, Serialize};

use super::pace::{Glide, MoveCounter, REMEMBERED_MOVES};
use super::{
    Cell, Color, Event, Food, GameWork, Heading, Hooks, Id, Image, OwnLook, Shape, Text, Thing,
    ThingKind, World,
};
use crate::game::room;
use crate::limits;

words! {
    /// A built-in way for a creature to move.
    Gait { Chase = "chase", Flee = "flee", Wander = "wander", Straight = "straight", Still = "still" }
}

/// What decides where a creature goes: a built-in gait, or a function in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mover {
    BuiltIn(Gait),
    Script,
}

/// The settings that all creatures of one name share, from an entry of `rules.creatures`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CreatureKind {
    pub name: Text,
    pub mover: Mover,
    /// How many moves such a creature makes in a step.
    pub pace: f64,
    pub deadly: bool,
    /// How many the game keeps on the board.
    pub count: usize,
    pub lifetime: Option<u64>,
    /// How many cells wide such a creature is.
    pub size: f64,
    pub color: Color,
    pub shape: Shape,
    pub image: Option<Image>,
}

/// One thing on the board that moves by itself, such as a ghost or a bullet.
#[derive(Clone, Debug)]
pub struct Creature {
    pub id: Id,
    pub kind: Arc<CreatureKind>,
    /// Private, because [`Creatures`] must keep its index by cell up to date.
    cell: Cell,
    pub direction: Heading,
    /// The ways that it has just moved, the latest first.
    pub track: [Heading; REMEMBERED_MOVES],
    pub glide: Glide,
    /// The step in which it appeared.
    pub born: u64,
    /// Where the map has it, if it came from the map.
    pub(super) home: Option<Cell>,
    /// `None` until a script sets any of it, and so for most creatures.
    own_look: Option<Arc<OwnLook>>,
    /// Whether a script added the creature, on top of its kind's `count`.
    extra: bool,
    move_counter: MoveCounter,
}

/// What a creature meets.
#[derive(Clone, Debug)]
pub enum MetThing {
    Snake(usize),
    Food(Food),
    Creature(Creature),
}

impl Creature {
    pub fn cell(&self) -> Cell {
        self.cell
    }

    pub fn own_look(&self) -> &OwnLook {
        self.own_look.as_deref().unwrap_or(OwnLook::NONE)
    }

    /// For a creature that is on the board, go through [`Creatures::change`].
    pub fn own_look_mut(&mut self) -> &mut OwnLook {
        Arc::make_mut(self.own_look.get_or_insert_default())
    }

    pub fn color(&self) -> Color {
        let own = self.own_look().color.as_ref();
        own.map_or(self.kind.color, |own| own.color)
    }

    pub fn image(&self) -> Option<&Image> {
        self.own_look().image.as_ref().or(self.kind.image.as_ref())
    }

    pub fn size(&self) -> f64 {
        self.own_look().size.unwrap_or(self.kind.size)
    }

    /// How many cells beyond its own it covers, each way.
    pub fn reach(&self) -> i32 {
        reach_of(self.size())
    }

    pub fn covers(&self, cell: Cell) -> bool {
        is_within_size(self.cell, self.size(), cell)
    }

    /// The cells that it covers, in reading order. Some may be off the board.
    fn covered_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (middle, reach) = (self.cell, self.reach());
        (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| middle.shifted(dx, dy)))
    }

    fn as_thing(&self) -> Thing {
        Thing {
            sort: ThingKind::Creature,
            id: Some(self.id),
            name: self.kind.name.clone(),
            cell: self.cell,
        }
    }
}

/// Whether a creature of this size covers a cell, with its middle where it is.
pub fn is_within_size(middle: Cell, size: f64, cell: Cell) -> bool {
    let distance = (cell.x - middle.x).abs().max((cell.y - middle.y).abs());
    distance <= reach_of(size)
}

/// A creature covers each cell whose middle is inside it.
fn reach_of(size: f64) -> i32 {
    ((size / 2.0).ceil() as i32 - 1).max(0)
}

/// Adds a creature. With no cell, it goes where every snake has time to react. Returns `None` if
/// there is no place for it.
pub fn add_creature(
    world: &mut World,
    kind: Arc<CreatureKind>,
    cell: Option<Cell>,
    direction: Heading,
) -> Option<Id> {
    let cell = cell.or_else(|| place_for_creature(world, &kind))?;
    if !world.grid.contains(cell) {
        return None;
    }
    let id = world.new_id();
    let creature = Creature {
        id,
        kind,
        cell,
        direction,
        track: [direction; REMEMBERED_MOVES],
        glide: Glide::default(),
        born: world.step,
        home: None,
        own_look: None,
        extra: true,
        move_counter: MoveCounter::default(),
    };
    world.events.push(Event::Added(creature.as_thing()));
    world.creatures.add(creature);
    Some(id)
}

pub fn remove_creature(world: &mut World, id: Id) -> Option<Creature> {
    let creature = world.creatures.remove(id)?;
    world.events.push(Event::Removed(creature.as_thing()));
    Some(creature)
}

pub(super) fn retain_creatures(world: &mut World, mut keep: impl FnMut(&Creature) -> bool) {
    if world.creatures.is_empty() {
        return;
    }
    let leaving = world.creatures.iter().filter(|creature| !keep(creature));
    for id in leaving.map(|creature| creature.id).collect::<Vec<_>>() {
        remove_creature(world, id);
    }
}

fn place_for_creature(world: &mut World, kind: &CreatureKind) -> Option<Cell> {
    let mut random = world.creature_random.clone();
    let cell = room::random_far_from_heads(world, reach_of(kind.size), &mut random);
    world.creature_random = random;
    cell
}

/// Brings the creatures that the game looks after to each kind's `count`, as far as they fit.
pub(super) fn top_up<H: Hooks>(world: &mut World, hooks: &H) -> Result<(), H::Error> {
    if world.settings.creatures.is_empty() {
        return Ok(());
    }
    for kind in world.settings.clone().creatures.values() {
        let mut present = 0;
        retain_creatures(world, |creature| {
            let is_counted = !creature.extra && creature.kind.name == kind.name;
            present += usize::from(is_counted);
            !is_counted || present <= kind.count
        });
        world.grid.effort.add(world.creatures.len());
        while present < kind.count && world.creatures.len() < limits::CREATURES {
            let added = add_creature(world, kind.clone(), None, Heading::Right);
            hooks.pay(GameWork::MovingCreatures, world.grid.effort.take())?;
            let Some(creature) = added.and_then(|id| world.creatures.get_mut(id)) else {
                break;
            };
            creature.extra = false;
            present += 1;
        }
    }
    hooks.pay(GameWork::MovingCreatures, world.grid.effort.take())
}
