//! Which way a creature with a built-in gait wants to go.

use std::collections::VecDeque;

use super::{Creature, Gait};
use crate::game::{Cell, Direction, Heading, Random, World};

/// A map of how far each cell is from the nearest head. Creatures that move together share one.
#[derive(Default)]
pub struct DistanceMap {
    /// The distances round solid tiles, by a cell's position in reading order.
    steps: Option<Vec<u32>>,
}

impl DistanceMap {
    const OUT_OF_REACH: u32 = u32::MAX;

    /// Where tiles shut the way, the straight distance still leads a chaser up to them.
    fn distance(&mut self, world: &World, cell: Cell) -> (u32, i32) {
        let grid = &world.grid;
        grid.effort.add(world.snakes.len());
        let to_heads = world.heads().map(|head| grid.distance(cell, head));
        let straight = to_heads.min().unwrap_or(0);
        if grid.tiles().is_empty() {
            return (0, straight);
        }
        // A hook cannot change the board's size in the middle of a step.
        let steps = self.steps.get_or_insert_with(|| Self::spread(world));
        (steps[grid.index(cell)], straight)
    }

    fn spread(world: &World) -> Vec<u32> {
        let grid = &world.grid;
        grid.effort.add(3 * grid.area());
        let mut steps = vec![Self::OUT_OF_REACH; grid.area()];
        let mut pending: VecDeque<Cell> = world.heads().collect();
        for &head in &pending {
            steps[grid.index(head)] = 0;
        }
        while let Some(cell) = pending.pop_front() {
            for next in grid.neighbors(cell) {
                if steps[grid.index(next)] == Self::OUT_OF_REACH && !grid.is_solid(next) {
                    steps[grid.index(next)] = steps[grid.index(cell)] + 1;
                    pending.push_back(next);
                }
            }
        }
        steps
    }
}

/// The way that a creature with this gait goes, or `None` if it stays where it is.
pub fn choose(
    gait: Gait,
    creature: &Creature,
    world: &World,
    distances: &mut DistanceMap,
    random: &mut Random,
) -> Option<Heading> {
    match gait {
        Gait::Still => None,
        Gait::Straight => Some(creature.direction),
        Gait::Wander => wander(creature, &open_ways(creature, world), random),
        Gait::Chase => shuffled(open_ways(creature, world), random)
            .min_by_key(|&(_, cell)| distances.distance(world, cell))
            .map(|(direction, _)| direction),
        Gait::Flee => shuffled(open_ways(creature, world), random)
            .max_by_key(|&(_, cell)| distances.distance(world, cell))
            .map(|(direction, _)| direction),
    }
}

/// The moves open to a creature. It cannot cross a snake's body, and keeps off its own kind.
fn open_ways(creature: &Creature, world: &World) -> Vec<(Heading, Cell)> {
    let way = |&direction: &Direction| {
        let cell = world.grid.neighbor(creature.cell, direction)?;
        let is_head = || !world.grid.is_solid(cell) && world.heads().any(|head| head == cell);
        let is_own_kind = |other: &Creature| other.kind.name == creature.kind.name;
        let has_room =
            world.grid.is_open(cell) && !world.creatures.centred_on(cell).any(is_own_kind);
        (has_room || is_head()).then_some((direction.into(), cell))
    };
    Direction::ALL.iter().filter_map(way).collect()
}

/// Starts the list at a random place, so that ways that are equally good take turns.
fn shuffled<T>(mut ways: Vec<T>, random: &mut Random) -> impl Iterator<Item = T> + use<T> {
    if !ways.is_empty() {
        let first = random.index(ways.len());
        ways.rotate_left(first);
    }
    ways.into_iter()
}

/// Goes mostly straight on, so that a player can tell where the creature is going.
fn wander(creature: &Creature, ways: &[(Heading, Cell)], random: &mut Random) -> Option<Heading> {
    const CHANCE_OF_A_TURN: f64 = 0.25;
    let can_go_on = ways.iter().any(|&(way, _)| way == creature.direction);
    if can_go_on && random.fraction() >= CHANCE_OF_A_TURN {
        return Some(creature.direction);
    }
    if ways.is_empty() {
        return None;
    }
    Some(ways[random.index(ways.len())].0)
}
