//! Makes a 16-bit checksum of the board. Replays store one for each step, so what goes into it must
//! never change.

use std::collections::BTreeMap;
use std::hash::Hasher;
use std::sync::{Arc, Weak};

use crate::game::{Cell, Edition, Fate, Snake, Tile, World};

/// Works out the checksum of the board after each step of one game.
#[derive(Default)]
pub struct Checksummer {
    /// The tiles that `tiles_digest` was made from. Tiles are many and seldom change, and a change
    /// gives them a new address.
    known_tiles: Weak<BTreeMap<Cell, Tile>>,
    tiles_digest: u64,
}

impl Checksummer {
    pub fn checksum_of(&mut self, world: &World) -> u16 {
        match world.edition {
            Edition::First => heads_and_foods(world),
            Edition::Current => self.whole_board(world),
        }
    }

    fn whole_board(&mut self, world: &World) -> u16 {
        let mut digest = Digest::default();
        digest.add(match world.fate() {
            None => 0,
            Some(Fate::Won) => 1,
            Some(Fate::Died(_)) => 2,
            Some(Fate::Finished) => 3,
        });
        digest.add_cell(Cell::new(world.grid.width(), world.grid.height()));
        for snake in &world.snakes {
            digest.add_snake(snake);
        }
        for food in &world.foods {
            digest.add_cell(food.cell);
            digest.add_name(&food.kind.name);
        }
        for creature in world.creatures.iter() {
            digest.add_cell(creature.cell());
            digest.add_name(&creature.kind.name);
        }
        digest.add(self.digest_of_tiles(world.grid.tiles()));
        (digest.0 >> 48) as u16
    }

    fn digest_of_tiles(&mut self, tiles: &Arc<BTreeMap<Cell, Tile>>) -> u64 {
        if self.known_tiles.as_ptr() != Arc::as_ptr(tiles) {
            let mut digest = Digest::default();
            for (&cell, tile) in tiles.iter() {
                digest.add_cell(cell);
                digest.add_name(&tile.kind.name);
            }
            self.known_tiles = Arc::downgrade(tiles);
            self.tiles_digest = digest.0;
        }
        self.tiles_digest
    }
}

/// A hash that takes a whole cell at a time, and is the same on every platform.
#[derive(Default)]
struct Digest(u64);

impl Digest {
    fn add(&mut self, number: u64) {
        const SPREADER: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = self.0.rotate_left(23) ^ number;
        self.0 = mixed.wrapping_add(1).wrapping_mul(SPREADER);
    }

    fn add_cell(&mut self, cell: Cell) {
        self.add(cell_as_number(cell).cast_unsigned());
    }

    fn add_name(&mut self, name: &str) {
        self.add(name.len() as u64);
        for byte in name.bytes() {
            self.add(byte.into());
        }
    }

    fn add_snake(&mut self, snake: &Snake) {
        self.add(snake.score.cast_unsigned());
        self.add(snake.is_alive().into());
        self.add(snake.direction.letter().into());
        self.add(snake.body.len() as u64);
        for cell in snake.cells() {
            self.add_cell(cell);
        }
    }
}

fn cell_as_number(cell: Cell) -> i64 {
    i64::from(cell.x) << 32 | i64::from(cell.y)
}

/// The checksum of the first edition, which covers less of the board.
fn heads_and_foods(world: &World) -> u16 {
    let mut hasher = fnv::FnvHasher::default();
    let mut add = |number: i64| hasher.write(&number.to_le_bytes());
    add(world.is_over().into());
    for snake in &world.snakes {
        add(snake.head().x.into());
        add(snake.head().y.into());
        add(snake.body.len() as i64);
        add(snake.score);
    }
    for food in &world.foods {
        add(cell_as_number(food.cell));
    }
    (hasher.finish() >> 24) as u16
}
