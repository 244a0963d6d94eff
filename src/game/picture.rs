//! The board as text, for the terminal and for tests.

use std::fmt;

use super::{Direction, World};

/// `>` is a head, `o` its body, `x` a dead head, `*` food, `@` a creature, `#` a solid tile and
/// `~` any other.
impl fmt::Display for World {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let grid = &self.grid;
        let mut symbols = vec!['.'; grid.area()];
        for (&cell, tile) in grid.tiles().iter() {
            symbols[grid.index(cell)] = if tile.kind.solid { '#' } else { '~' };
        }
        for food in &self.foods {
            symbols[grid.index(food.cell)] = '*';
        }
        for creature in self.creatures.iter() {
            symbols[grid.index(creature.cell())] = '@';
        }
        for snake in self.snakes.iter().filter(|snake| snake.on_board) {
            snake
                .cells()
                .for_each(|cell| symbols[grid.index(cell)] = 'o');
            symbols[grid.index(snake.head())] = match snake.direction {
                _ if !snake.is_alive() => 'x',
                Direction::Right => '>',
                Direction::Down => 'v',
                Direction::Left => '<',
                Direction::Up => '^',
            };
        }
        out.write_str(
            &symbols
                .chunks(grid.width() as usize)
                .map(String::from_iter)
                .collect::<Vec<_>>()
                .join("\n"),
        )
    }
}
