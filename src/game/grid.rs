//! What each cell holds, kept so that any question about one cell takes constant time.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Cell, Direction, EdgeRule, Heading, Settings, Thing, ThingKind, TileKind, WorkCounter,
};

/// One tile on the board, such as a piece of wall.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    pub kind: Arc<TileKind>,
    /// The step in which it was laid.
    pub born: u64,
    pub from_map: bool,
}

impl Tile {
    pub fn as_thing(&self, cell: Cell) -> Thing {
        Thing {
            sort: ThingKind::Tile,
            id: None,
            name: self.kind.name.clone(),
            cell,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Square {
    /// How many segments are here. It is a count, because rules can let snakes pass through each
    /// other.
    segments: u32,
    food: bool,
    tile: bool,
    solid: bool,
}

/// The board's cells: its size, the edges that wrap, its tiles, and which cells are taken.
#[derive(Clone, Debug)]
pub struct Grid {
    width: i32,
    height: i32,
    wraps: [bool; 4],
    squares: Vec<Square>,
    /// Shared with views until it changes.
    tiles: Arc<BTreeMap<Cell, Tile>>,
    /// For each cell, a number that it shares with the cells that solid tiles leave it joined to.
    regions: OnceCell<Vec<u32>>,
    free_cells: usize,
    /// The work that searches of the board have done, and that has yet to be charged.
    pub effort: WorkCounter,
}

impl Square {
    fn is_free(self) -> bool {
        self.segments == 0 && !self.food && !self.tile
    }

    fn is_open(self) -> bool {
        self.segments == 0 && !self.solid
    }
}

const NO_REGION: u32 = 0;

impl Grid {
    pub fn new(width: i32, height: i32) -> Self {
        Self {
            width,
            height,
            wraps: [false; 4],
            squares: vec![Square::default(); (width * height) as usize],
            tiles: Arc::default(),
            regions: OnceCell::new(),
            free_cells: (width * height) as usize,
            effort: WorkCounter::default(),
        }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn area(&self) -> usize {
        self.squares.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        // Below 1 becomes a huge number, so one comparison checks both ends.
        ((cell.x - 1) as u32) < self.width as u32 && ((cell.y - 1) as u32) < self.height as u32
    }

    /// The position of a cell of the board in reading order.
    pub fn index(&self, cell: Cell) -> usize {
        ((cell.y - 1) * self.width + cell.x - 1) as usize
    }

    pub fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index as i32 % self.width + 1, index as i32 / self.width + 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (1..=self.height).flat_map(move |y| (1..=width).map(move |x| Cell::new(x, y)))
    }

    pub fn wrapped(&self, cell: Cell) -> Cell {
        let wrap = |value: i32, size: i32| (value - 1).rem_euclid(size) + 1;
        Cell::new(wrap(cell.x, self.width), wrap(cell.y, self.height))
    }

    /// The next cell that way, through an edge if it wraps.
    #[inline]
    pub fn neighbor(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let next = cell.toward(direction);
        if self.contains(next) {
            Some(next)
        } else {
            self.wraps[direction as usize].then(|| self.wrapped(next))
        }
    }

    /// Like [`Self::neighbor`], for a way that may be a slant.
    pub fn next_toward(&self, cell: Cell, heading: Heading) -> Option<Cell> {
        let mut parts = heading.parts().iter();
        parts.try_fold(cell, |cell, &direction| self.neighbor(cell, direction))
    }

    pub fn neighbors(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL
            .iter()
            .filter_map(move |&direction| self.neighbor(cell, direction))
    }

    /// Steps between two cells with nothing in the way, through edges that wrap.
    #[inline]
    pub fn distance(&self, from: Cell, to: Cell) -> i32 {
        if self.wraps == [false; 4] {
            return from.distance(to);
        }
        let along = |delta: i32, size: i32, forward: Direction| {
            let other_way = if delta > 0 {
                forward.opposite()
            } else {
                forward
            };
            let round = if self.wraps[other_way as usize] {
                size - delta.abs()
            } else {
                size
            };
            delta.abs().min(round)
        };
        along(to.x - from.x, self.width, Direction::Right)
            + along(to.y - from.y, self.height, Direction::Down)
    }

    fn square(&self, cell: Cell) -> Option<Square> {
        self.contains(cell).then(|| self.squares[self.index(cell)])
    }

    fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Square)) {
        let index = self.index(cell);
        let square = &mut self.squares[index];
        self.free_cells -= usize::from(square.is_free());
        change(square);
        self.free_cells += usize::from(square.is_free());
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.square(cell).is_some_and(Square::is_free)
    }

    /// Whether no cell is free.
    pub fn has_no_free_cell(&self) -> bool {
        self.free_cells == 0
    }

    /// Whether the cell is on the board, with no snake and no solid tile.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.square(cell).is_some_and(Square::is_open)
    }

    pub fn is_solid(&self, cell: Cell) -> bool {
        self.square(cell).is_some_and(|square| square.solid)
    }

    pub fn has_food(&self, cell: Cell) -> bool {
        self.square(cell).is_some_and(|square| square.food)
    }

    pub fn segments_on(&self, cell: Cell) -> u32 {
        self.square(cell).map_or(0, |square| square.segments)
    }

    pub fn tiles(&self) -> &Arc<BTreeMap<Cell, Tile>> {
        &self.tiles
    }

    pub(super) fn enter(&mut self, cell: Cell) {
        self.change(cell, |square| square.segments += 1);
    }

    pub(super) fn leave(&mut self, cell: Cell) {
        self.change(cell, |square| square.segments -= 1);
    }

    pub(super) fn set_food(&mut self, cell: Cell, food: bool) {
        self.change(cell, |square| square.food = food);
    }

    /// Returns the tile that was there.
    pub(super) fn set_tile(&mut self, cell: Cell, tile: Option<Tile>) -> Option<Tile> {
        let solid = tile.as_ref().is_some_and(|tile| tile.kind.solid);
        let was_solid = self.is_solid(cell);
        self.change(cell, |square| {
            square.tile = tile.is_some();
            square.solid = solid;
        });
        if solid != was_solid {
            self.mend_regions(cell);
        }
        let tiles = Arc::make_mut(&mut self.tiles);
        match tile {
            Some(tile) => tiles.insert(cell, tile),
            None => tiles.remove(&cell),
        }
    }

    pub(super) fn follow_walls(&mut self, settings: &Settings) {
        let wraps = settings.walls.map(|wall| wall == EdgeRule::Wrap);
        if wraps != self.wraps {
            self.wraps = wraps;
            self.regions.take();
        }
    }

    /// Whether a snake could get from one cell to the other if only tiles were in its way.
    /// From inside a solid tile, which rules can allow, everywhere counts.
    pub fn connects(&self, from: Cell, to: Cell) -> bool {
        if self.tiles.is_empty() || self.is_solid(from) {
            return true;
        }
        let regions = self.regions.get_or_init(|| self.find_regions());
        regions[self.index(from)] == regions[self.index(to)]
    }

    /// Finding the regions again takes a pass over the board, and most tiles need none: if the ground
    /// round a cell is all in one piece, the cell neither splits nor joins anything.
    fn mend_regions(&mut self, cell: Cell) {
        const RING: [(i32, i32); 8] = [
            (1, 0),
            (1, 1),
            (0, 1),
            (-1, 1),
            (-1, 0),
            (-1, -1),
            (0, -1),
            (1, -1),
        ];
        let Some(mut regions) = self.regions.take() else {
            return;
        };
        let ring = RING.map(|(dx, dy)| cell.shifted(dx, dy));
        let is_ground = ring.map(|near| self.contains(near) && !self.is_solid(near));
        let pieces = (0..8)
            .filter(|&at| is_ground[at] && !is_ground[(at + 1) % 8])
            .count();
        let is_at_a_wrap =
            self.wraps != [false; 4] && !ring.iter().all(|&near| self.contains(near));
        let side = (0..8).step_by(2).find(|&at| is_ground[at]);
        if let Some(side) = side
            && pieces <= 1
            && !is_at_a_wrap
        {
            regions[self.index(cell)] = if self.is_solid(cell) {
                NO_REGION
            } else {
                regions[self.index(ring[side])]
            };
            self.regions = regions.into();
        }
    }

    fn find_regions(&self) -> Vec<u32> {
        self.effort.add(4 * self.area());
        let mut regions = vec![NO_REGION; self.area()];
        let mut pending = Vec::new();
        for (region, start) in (1..).zip(self.cells()) {
            pending.push(start);
            while let Some(cell) = pending.pop() {
                if regions[self.index(cell)] == NO_REGION && !self.is_solid(cell) {
                    regions[self.index(cell)] = region;
                    pending.extend(self.neighbors(cell));
                }
            }
        }
        regions
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Color, Random, Shape, Stream};

    #[test]
    fn mended_regions_agree_with_fresh_ones() {
        let kind = Arc::new(TileKind {
            name: "wall".into(),
            solid: true,
            color: Color([0; 4]),
            shape: Shape::Block,
            image: None,
            lifetime: None,
        });
        let mut random = Random::new(1, Stream::Food);
        for wraps in [false, true] {
            let mut grid = Grid {
                wraps: [wraps; 4],
                ..Grid::new(7, 6)
            };
            for _ in 0..3000 {
                let tile = (random.index(5) < 2).then(|| Tile {
                    kind: kind.clone(),
                    born: 0,
                    from_map: false,
                });
                grid.set_tile(grid.cell_at(random.index(42)), tile);
                let fresh = Grid {
                    regions: OnceCell::new(),
                    ..grid.clone()
                };
                let from = grid.cell_at(random.index(42));
                assert!(
                    grid.cells()
                        .all(|to| grid.connects(from, to) == fresh.connects(from, to))
                );
            }
        }
    }
}
