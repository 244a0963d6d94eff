//! The map that the rules draw, and the foods and creatures that it puts on the board.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cell, GameWork, Heading, Hooks, Text, ThingKind, World, creature, food};
use crate::limits;

/// Putting one thing on the board takes about as long as this many Lua instructions.
const LAYING_COST: usize = 20;

/// What `rules.grid.map` draws. It is empty if the rules have no map.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub text: Text,
    /// Every kind that has a symbol, whether or not the map uses it.
    pub symbols: Vec<MapSymbol>,
    /// The kinds that a hook has made, which no line at the top of a file can give a symbol.
    pub kinds_from_play: Vec<(ThingKind, Text)>,
    /// The tiles, by name.
    pub tiles: Arc<[(Cell, Text)]>,
    /// The foods and the creatures, in reading order.
    pub things: Arc<[MapThing]>,
}

/// A character that stands for a kind of tile, food or creature in a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapSymbol {
    pub character: char,
    pub sort: ThingKind,
    pub name: Text,
}

/// A food or a creature, where a map has it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MapThing {
    pub cell: Cell,
    pub sort: ThingKind,
    pub name: Text,
}

/// Brings the map's foods and creatures into line with it. A save changes only the cells that it
/// has drawn anew, so what has been eaten stays eaten. A map that play has given is laid whole.
pub(super) fn follow_things<H: Hooks>(world: &RefCell<World>, hooks: &H) -> Result<(), H::Error> {
    let new_things = take_away_old_things(&mut world.borrow_mut());
    for thing in new_things {
        lay(world, hooks, &thing)?;
        let work = LAYING_COST + world.borrow().grid.effort.take();
        hooks.pay(GameWork::PlacingFood, work)?;
    }
    Ok(())
}

/// Returns the things that are yet to be laid.
fn take_away_old_things(world: &mut World) -> Vec<MapThing> {
    let is_afresh = std::mem::take(&mut world.are_map_things_due_again);
    if !is_afresh && Arc::ptr_eq(&world.laid_things, &world.settings.map.things) {
        return Vec::new();
    }
    let wanted = world.settings.map.things.clone();
    let laid = std::mem::replace(&mut world.laid_things, wanted.clone());
    let (laid, wanted) = (
        BTreeSet::from_iter(laid.iter()),
        BTreeSet::from_iter(wanted.iter()),
    );
    let mut staying = BTreeSet::new();
    if is_afresh {
        world.spent_things.clear();
    } else {
        staying.extend(laid.intersection(&wanted).map(|thing| thing.cell));
        note_spent(world, laid.difference(&wanted).copied());
    }
    let stays = |home: Option<Cell>| home.is_none_or(|home| staying.contains(&home));
    food::retain_foods(world, |food| stays(food.home));
    creature::retain_creatures(world, |creature| stays(creature.home));
    let is_due =
        |thing: &&MapThing| !staying.contains(&thing.cell) && !world.spent_things.contains(thing);
    world.laid_things.iter().filter(is_due).cloned().collect()
}

/// Remembers which of the things that leave the map had left the board already. They are not laid
/// again if an undo, or a box that sweeps over them, puts them back on the map.
fn note_spent<'a>(world: &mut World, leaving: impl Iterator<Item = &'a MapThing>) {
    let of_creatures = world.creatures.iter().map(|creature| creature.home);
    let homes = world.foods.iter().map(|food| food.home).chain(of_creatures);
    let homes: BTreeSet<Cell> = homes.flatten().collect();
    let spent = leaving.filter(|thing| !homes.contains(&thing.cell));
    world.spent_things.extend(spent.cloned());
}

fn lay<H: Hooks>(world: &RefCell<World>, hooks: &H, thing: &MapThing) -> Result<(), H::Error> {
    if thing.sort == ThingKind::Creature {
        lay_creature(&mut world.borrow_mut(), thing);
        return Ok(());
    }
    let food = food::lay_from_map(&mut world.borrow_mut(), &thing.name, thing.cell);
    food.map_or(Ok(()), |food| hooks.on_food(&food))
}

fn lay_creature(world: &mut World, thing: &MapThing) {
    if let Some(kind) = world.settings.creatures.get(&thing.name).cloned()
        && world.creatures.len() < limits::CREATURES
        && let Some(id) = creature::add_creature(world, kind, Some(thing.cell), Heading::Right)
    {
        world
            .creatures
            .change(id, |creature| creature.home = Some(thing.cell));
    }
}
