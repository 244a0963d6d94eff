//! Finds places on the board: for food, for hazards, and for snakes to start from.

use std::collections::HashSet;

use super::{Cell, Direction, Random, SnakeSpec, World};

/// Anything that appears this many steps from a head, or fewer, leaves no time to react.
const REACTION_STEPS: i32 = 3;
/// How many random cells to try before a full search. Guesses are quick on a roomy board.
const GUESSES: usize = 24;

/// What one search for a free cell has learnt, for the next to use. It holds good only while
/// nothing but added food changes the board.
#[derive(Default)]
pub struct FreeCellSearch {
    has_none_within_reach: bool,
}

pub fn is_near_head(world: &World, cell: Cell) -> bool {
    world
        .heads()
        .any(|head| world.grid.distance(head, cell) <= REACTION_STEPS)
}

pub(super) fn is_reachable(world: &World, cell: Cell) -> bool {
    world.heads().next().is_none() || world.heads().any(|head| world.grid.connects(head, cell))
}

/// A free cell, and one that a snake can get to if there is any.
pub fn random_free(world: &World, random: &mut Random) -> Option<Cell> {
    random_free_in(world, &mut FreeCellSearch::default(), random)
}

pub(super) fn random_free_in(
    world: &World,
    search: &mut FreeCellSearch,
    random: &mut Random,
) -> Option<Cell> {
    let is_free = |cell| world.grid.is_free(cell);
    let is_within_reach = |cell| is_free(cell) && is_reachable(world, cell);
    let mut found = guess_cell(world, random, is_within_reach);
    if found.is_none() && !search.has_none_within_reach {
        found = search_for_cell(world, random, is_within_reach);
        search.has_none_within_reach = found.is_none();
    }
    found.or_else(|| random_cell(world, random, is_free))
}

/// A fair place for a hazard: free, away from heads, and touching no edge or solid tile,
/// so that a block put there can never close a way or make a dead end.
pub fn random_fair(world: &World, random: &mut Random) -> Option<Cell> {
    let grid = &world.grid;
    let is_ground = |cell| grid.contains(cell) && !grid.is_solid(cell);
    random_cell(world, random, |cell| {
        grid.is_free(cell)
            && !is_near_head(world, cell)
            && (-1..=1).all(|dx| (-1..=1).all(|dy| is_ground(cell.shifted(dx, dy))))
            && is_reachable(world, cell)
    })
}

/// A free cell for a creature: well away from every head if there is one, and never close.
/// `reach` is how many cells beyond its own the creature covers.
pub(super) fn random_far_from_heads(
    world: &World,
    reach: i32,
    random: &mut Random,
) -> Option<Cell> {
    let is_beyond = |steps: i32, cell: Cell| {
        let is_far = |head| world.grid.distance(head, cell) > steps + 2 * reach;
        world.grid.is_free(cell)
            && world.heads().all(is_far)
            && world.creatures.on(cell).next().is_none()
            && is_reachable(world, cell)
    };
    random_cell(world, random, |cell| is_beyond(3 * REACTION_STEPS, cell))
        .or_else(|| random_cell(world, random, |cell| is_beyond(REACTION_STEPS, cell)))
}

fn random_cell(world: &World, random: &mut Random, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
    guess_cell(world, random, &suits).or_else(|| search_for_cell(world, random, &suits))
}

fn guess_cell(world: &World, random: &mut Random, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
    let grid = &world.grid;
    let mut guesses = (0..GUESSES).map(|_| grid.cell_at(random.index(grid.area())));
    guesses.find(|&cell| {
        grid.effort.add(world.snakes.len());
        suits(cell)
    })
}

fn search_for_cell(
    world: &World,
    random: &mut Random,
    suits: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    world.grid.effort.add(cost_of_a_search(world));
    let all: Vec<Cell> = world.grid.cells().filter(|&cell| suits(cell)).collect();
    (!all.is_empty()).then(|| all[random.index(all.len())])
}

/// A search compares each cell with each head.
fn cost_of_a_search(world: &World) -> usize {
    world.grid.area() * (1 + world.snakes.len() / 2)
}

/// Where the rules put a head: unless they say, its tail is one cell from the edge behind it.
pub(super) fn start_cell(world: &World, spec: &SnakeSpec, direction: Direction) -> Cell {
    let along = |size: i32, sign: i32| {
        let from_edge = (spec.length as i32 + 1).min(size * 3 / 4).max(1);
        match sign {
            0 => (size + 1) / 2,
            1 => from_edge,
            _ => size + 1 - from_edge,
        }
    };
    let (dx, dy) = direction.offset();
    Cell::new(
        spec.x.unwrap_or_else(|| along(world.grid.width(), dx)),
        spec.y.unwrap_or_else(|| along(world.grid.height(), dy)),
    )
}

/// The cell nearest to `wish` from which a snake has a clear run, or else any open one.
pub(super) fn room_near(world: &World, wish: Cell, direction: Direction) -> Option<Cell> {
    let grid = &world.grid;
    let haunted = cells_near_deadly_creatures(world);
    let has_clear_run = |cell: Cell| {
        let ahead = std::iter::successors(Some(cell), |&cell| grid.neighbor(cell, direction));
        let run = REACTION_STEPS as usize + 2;
        ahead.take(run).filter(|&cell| grid.is_open(cell)).count() == run
            && !is_near_head(world, cell)
            && !haunted.contains(&cell)
    };
    if grid.contains(wish) && has_clear_run(wish) {
        return Some(wish);
    }
    grid.effort.add(3 * cost_of_a_search(world));
    grid.cells()
        .filter(|&cell| grid.is_open(cell))
        .min_by_key(|&cell| (!has_clear_run(cell), cell.distance(wish)))
}

fn cells_near_deadly_creatures(world: &World) -> HashSet<Cell> {
    let mut cells = HashSet::new();
    for creature in world
        .creatures
        .iter()
        .filter(|creature| creature.kind.deadly)
    {
        let reach = REACTION_STEPS + 1 + creature.reach();
        for dx in -reach..=reach {
            cells.extend((-reach..=reach).map(|dy| creature.cell().shifted(dx, dy)));
        }
    }
    world.grid.effort.add(4 * cells.len());
    cells
}
