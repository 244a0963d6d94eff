//! Where the board lies in the window, and which part of it is in sight.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::engine::View;
use crate::game::{Cell, Heading};

/// With cells smaller than this, in points, everything is a plain square: nobody could tell.
pub const SMALLEST_DETAIL: f32 = 5.0;

/// The width of a board's frame, in cells.
pub const FRAME_WIDTH: f32 = 0.7;

/// Where the board lies on the screen, which part of it is in sight, and how big a cell is.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The part of the board that is in sight.
    pub rect: Rect,
    /// All of the board.
    pub board: Rect,
    pub cell: f32,
    pub(super) pixel: f32,
}

impl Layout {
    /// Makes the board as large as fits, with room for a frame and a whole number of pixels to a
    /// cell. Of a board that is not all in sight, it shows the part round the first snake.
    pub fn fit(view: &View, room: Rect, pixels_per_point: f32) -> Self {
        Self::fit_part(view, room, pixels_per_point, f32::INFINITY)
    }

    /// Like [`Self::fit`], but for a small picture: it shows no more cells than can have their detail.
    pub fn fit_close_up(view: &View, room: Rect, pixels_per_point: f32) -> Self {
        let side = (room.size().min_elem() - 8.0) / (SMALLEST_DETAIL + 0.5) - frame_of(view).x;
        Self::fit_part(view, room, pixels_per_point, side.floor().max(1.0))
    }

    fn fit_part(view: &View, room: Rect, pixels_per_point: f32, max_side: f32) -> Self {
        let all_cells = vec2(view.width as f32, view.height as f32);
        let side = view
            .settings
            .view
            .map_or(max_side, |side| max_side.min(side as f32));
        let cells = all_cells.min(Vec2::splat(side));
        let layout = Self::centred(cells, frame_of(view), room, pixels_per_point);
        let board = Rect::from_min_size(layout.rect.min, all_cells * layout.cell);
        Self { board, ..layout }.looking_at(place(view.snakes[0].head()))
    }

    /// Like [`Self::fit`], but all of the board is in sight, whatever the rules say.
    pub fn fit_whole(view: &View, room: Rect, pixels_per_point: f32) -> Self {
        let cells = vec2(view.width as f32, view.height as f32);
        Self::centred(cells, frame_of(view), room, pixels_per_point)
    }

    /// Makes a grid of this many cells as large as fits, with `frame` more cells left free round it.
    pub fn centred(cells: Vec2, frame: Vec2, room: Rect, pixels_per_point: f32) -> Self {
        let fitting_cell = ((room.size() - Vec2::splat(8.0)) / (cells + frame)).min_elem();
        let mut pixels = (fitting_cell * pixels_per_point).max(0.1);
        if pixels > 10.0 {
            pixels = pixels.floor();
        }
        let cell = pixels / pixels_per_point;
        let corner = room.center() - cells * cell / 2.0;
        let corner = (corner * pixels_per_point).round() / pixels_per_point;
        let rect = Rect::from_min_size(corner, cells * cell);
        Self {
            rect,
            board: rect,
            cell,
            pixel: 1.0 / pixels_per_point,
        }
    }

    /// A board that fills `rect`, with this many cells across.
    pub(super) fn filling(rect: Rect, columns: i32, pixels_per_point: f32) -> Self {
        Self {
            rect,
            board: rect,
            cell: rect.width() / columns as f32,
            pixel: 1.0 / pixels_per_point,
        }
    }

    /// Scrolls the board to have this place as near to the middle as its edges allow.
    pub fn looking_at(self, place: Vec2) -> Self {
        let hidden = (self.board.size() - self.rect.size()).max(Vec2::ZERO);
        let wanted = (place - Vec2::splat(0.5)) * self.cell - self.rect.size() / 2.0;
        // The board scrolls by whole pixels, or the edges of squares would shimmer.
        let scrolled = (wanted.clamp(Vec2::ZERO, hidden) / self.pixel).round() * self.pixel;
        Self {
            board: Rect::from_min_size(self.rect.min - scrolled, self.board.size()),
            ..self
        }
    }

    pub fn shifted(self, offset: Vec2) -> Self {
        Self {
            rect: self.rect.translate(offset),
            board: self.board.translate(offset),
            ..self
        }
    }

    /// The middle of a cell, whose place may be a fraction.
    pub fn at(&self, place: Vec2) -> Pos2 {
        self.board.min + (place - Vec2::splat(0.5)) * self.cell
    }

    pub fn rect_of(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.at(place(cell)), Vec2::splat(self.cell))
    }

    /// The cell under a point of the screen, if the point is on the board.
    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        let cells = (point - self.board.min) / self.cell;
        let is_on_board = self.rect.shrink(self.pixel / 2.0).contains(point);
        is_on_board.then(|| Cell::new(cells.x as i32 + 1, cells.y as i32 + 1))
    }

    /// How many cells are out of sight to the left and above.
    pub(super) fn scrolled_cells(&self) -> Vec2 {
        (self.rect.min - self.board.min) / self.cell
    }

    pub fn shows_all(&self) -> bool {
        (self.board.size() - self.rect.size()).max_elem() < self.cell / 2.0
    }

    /// Whether anything within `reach` cells of this place is in sight.
    pub fn shows(&self, place: Vec2, reach: f32) -> bool {
        self.rect.expand(reach * self.cell).contains(self.at(place))
    }

    /// The cells at the top left and the bottom right of what is in sight.
    pub(super) fn corner_cells(&self) -> [Cell; 2] {
        let inside = self.rect.shrink(self.cell / 100.0);
        [inside.min, inside.max].map(|corner| {
            let cells = (corner - self.board.min) / self.cell;
            Cell::new(cells.x as i32 + 1, cells.y as i32 + 1)
        })
    }

    pub fn is_detailed(&self) -> bool {
        self.cell >= SMALLEST_DETAIL
    }
}

fn frame_of(view: &View) -> Vec2 {
    match view.settings.frame_color {
        Some(_) => Vec2::splat(2.0 * FRAME_WIDTH),
        None => Vec2::ZERO,
    }
}

pub fn place(cell: Cell) -> Vec2 {
    vec2(cell.x as f32, cell.y as f32)
}

pub fn way(heading: impl Into<Heading>) -> Vec2 {
    let offsets = heading.into().parts().iter().map(|part| part.offset());
    offsets.fold(Vec2::ZERO, |sum, (dx, dy)| sum + vec2(dx as f32, dy as f32))
}
