//! The `perfect` bot: it follows a loop through every cell, so its body is never in its way.

use super::Bot;
use crate::game::{Cell, Direction, Grid, Snake, World};

impl Bot {
    /// The next move along the loop. `None` where there is no such loop, or something is on it.
    pub(super) fn perfect(&self, world: &World, snake: &Snake) -> Option<Direction> {
        let grid = &world.grid;
        grid.effort.add(grid.tiles().len() + snake.body.len());
        if !has_loop(grid) {
            return None;
        }
        let area = grid.area();
        let forwards =
            |from, to| (place_on_loop(grid, to) + area - place_on_loop(grid, from)) % area;
        let head = snake.head();
        let is_forwards = snake
            .body
            .get(1)
            .is_none_or(|neck| forwards(neck.cell, head) < area / 2);
        let ahead = |cell| {
            if is_forwards {
                forwards(head, cell)
            } else {
                forwards(cell, head)
            }
        };

        // Cells that it skips are lost until the tail has passed them. So it cuts corners only
        // while half the loop stays clear ahead, which no run of meals fills in that time.
        let clear = snake.cells().skip(1).map(ahead).min().unwrap_or(area);
        let spare = clear.saturating_sub(area / 2 + snake.growth as usize);
        let to_food = self
            .wanted_foods(world)
            .map(|food| ahead(food.cell))
            .min()
            .unwrap_or(1);
        let furthest = if snake.body.len() < area / 4 {
            spare.min(to_food).max(1)
        } else {
            1
        };
        self.safe_moves(world, snake)
            .filter(|&(_, cell)| ahead(cell) <= furthest)
            .max_by_key(|&(_, cell)| ahead(cell))
            .map(|(direction, _)| direction)
    }
}

fn has_loop(grid: &Grid) -> bool {
    grid.area().is_multiple_of(2)
        && grid.width().min(grid.height()) >= 2
        && !grid.tiles().values().any(|tile| tile.kind.solid)
}

/// The loop sweeps to and fro along an even number of rows, and comes back up the first column.
fn place_on_loop(grid: &Grid, cell: Cell) -> usize {
    let (along, row, length, rows) = match grid.height() % 2 {
        0 => (cell.x, cell.y, grid.width(), grid.height()),
        _ => (cell.y, cell.x, grid.height(), grid.width()),
    };
    let place = match (along, row % 2) {
        (1, _) => rows * (length - 1) + rows - row,
        (_, 1) => (row - 1) * (length - 1) + along - 2,
        _ => (row - 1) * (length - 1) + length - along,
    };
    place as usize
}
