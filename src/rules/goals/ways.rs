//! Finds where a goal's snake can go, so that a goal works on any board.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::game::{Cell, Direction, World};

/// With this many open cells beyond it, a way is as good as any.
const PLENTY_OF_ROOM: usize = 128;

/// A move that a goal's snake could make: a direction, and the cells that its head would cross in
/// one step. There is at least one cell.
pub struct ClearPath {
    pub direction: Direction,
    pub cells: Vec<Cell>,
}

/// The cells that the first player's head would cross in one step, up to the edge of the board.
pub fn cells_toward(world: &World, direction: Direction) -> impl Iterator<Item = Cell> {
    let snake = &world.snakes[0];
    let moves = snake.pace().ceil().max(1.0) as usize;
    let next = move |&cell: &Cell| world.grid.neighbor(cell, direction);
    std::iter::successors(Some(snake.head()), next)
        .skip(1)
        .take(moves)
}

/// The way with the most room. Of ways that are as good, straight on is best and then a right turn,
/// so that a long meal follows the edge of the board.
pub fn clearest_way(world: &World) -> Option<ClearPath> {
    let snake = &world.snakes[0];
    let is_clear = |&cell: &Cell| world.grid.is_open(cell) && world.is_safe(cell);
    let way = |direction| ClearPath {
        direction,
        cells: cells_toward(world, direction)
            .take_while(is_clear)
            .collect(),
    };
    // `Direction::ALL` goes clockwise.
    let clockwise = Direction::ALL.iter().copied().cycle();
    let directions = clockwise.skip_while(|&direction| direction != snake.direction);
    directions
        .take(Direction::ALL.len())
        .filter(|&direction| snake.can_turn(direction))
        .map(way)
        .filter(|way| !way.cells.is_empty())
        .min_by_key(|way| Reverse((way.cells.len(), room_from(world, way.cells[0]))))
}

/// Counts the open cells that can be reached from `start`, as far as is plenty.
fn room_from(world: &World, start: Cell) -> usize {
    let mut seen = FxHashSet::from_iter([start]);
    let mut pending = vec![start];
    while let Some(cell) = pending.pop()
        && seen.len() < PLENTY_OF_ROOM
    {
        for next in world.grid.neighbors(cell) {
            if world.grid.is_open(next) && seen.insert(next) {
                pending.push(next);
            }
        }
    }
    seen.len().min(PLENTY_OF_ROOM)
}
