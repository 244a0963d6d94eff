//! Puts a snake's body where a script says, if a snake could lie there.

use std::collections::{HashSet, VecDeque};

use super::{Cell, Direction, Event, Segment, Snake, World};

/// Why a list of cells cannot be a snake's body. Positions count from 1, at the head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyError {
    Empty,
    OffBoard(usize),
    /// The cell is not next to the one before it.
    Gap(usize),
    Twice(usize),
    /// A solid tile or another snake is on the cell.
    Blocked(usize),
}

/// Gives a snake a new body. What other rules have let the old body do, such as to span a portal,
/// the new one may do too.
pub fn set_body(world: &mut World, index: usize, cells: &[Cell]) -> Result<(), BodyError> {
    let snake = &world.snakes[index];
    world.grid.effort.add(4 * (cells.len() + snake.body.len()));
    check_cells(world, snake, cells)?;
    let body = join_up(world, snake, cells)?;

    let snake = &mut world.snakes[index];
    let has_turned = body.len() > 1 && body[0].heading != snake.body[0].heading;
    let was_on_board = snake.on_board;
    snake.lift(&mut world.grid);
    note_slide(snake, cells);
    let gained = body.len() as i64 - snake.body.len() as i64;
    if gained != 0 {
        world.events.push(Event::Grew {
            snake: snake.id,
            cells: gained,
        });
    }
    snake.body = body;
    if has_turned || !snake.can_turn(snake.direction) {
        snake.direction = snake.body[0].heading;
    }
    if was_on_board {
        snake.put_down(&mut world.grid);
    }
    snake.moves_by_hooks += 1;
    snake.target = None;
    snake.arrival = snake.arrival.filter(|&cell| cell == cells[0]);
    world.food_disturbed = true;
    Ok(())
}

fn check_cells(world: &World, snake: &Snake, cells: &[Cell]) -> Result<(), BodyError> {
    if cells.is_empty() {
        return Err(BodyError::Empty);
    }
    let own: HashSet<Cell> = snake.cells().collect();
    let may_cross_itself = own.len() < snake.body.len();
    let mut seen = HashSet::new();
    for (position, &cell) in (1..).zip(cells) {
        if !world.grid.contains(cell) {
            return Err(BodyError::OffBoard(position));
        }
        if !seen.insert(cell) && !may_cross_itself {
            return Err(BodyError::Twice(position));
        }
        if !world.grid.is_open(cell) && !own.contains(&cell) {
            return Err(BodyError::Blocked(position));
        }
    }
    Ok(())
}

/// Gives each cell the heading by which it is entered from the one behind it.
fn join_up(world: &World, snake: &Snake, cells: &[Cell]) -> Result<VecDeque<Segment>, BodyError> {
    let mut old_jumps = (snake.body.iter().zip(snake.body.iter().skip(1)))
        .filter(|(front, back)| way_between(world, back.cell, front.cell).is_none())
        .map(|(front, _)| front.heading);
    let mut body = VecDeque::with_capacity(cells.len());
    let mut heading = snake.direction;
    for (position, &cell) in cells.iter().enumerate() {
        if let Some(&behind) = cells.get(position + 1) {
            heading = (way_between(world, behind, cell))
                .or_else(|| old_jumps.next())
                .ok_or(BodyError::Gap(position + 2))?;
        }
        body.push_back(Segment { cell, heading });
    }
    Ok(body)
}

fn way_between(world: &World, from: Cell, to: Cell) -> Option<Direction> {
    let ways = || Direction::ALL.iter().copied();
    let within_edges = ways().find(|&way| from.toward(way) == to);
    within_edges.or_else(|| ways().find(|&way| world.grid.neighbor(from, way) == Some(to)))
}

/// A body that keeps its shape can be shown sliding to its new place.
fn note_slide(snake: &mut Snake, cells: &[Cell]) {
    let dx = cells[0].x - snake.head().x;
    let dy = cells[0].y - snake.head().y;
    let slid_cells = snake.cells().map(|cell| cell.shifted(dx, dy));
    if !slid_cells.eq(cells.iter().copied()) {
        return snake.wake.clear();
    }
    snake.slid = Cell::new(snake.slid.x.wrapping_add(dx), snake.slid.y.wrapping_add(dy));
    for segment in &mut snake.wake {
        segment.cell = segment.cell.shifted(dx, dy);
    }
}
