//! Draws one view of the board, part of the way from the view before it.

mod artwork;
mod atlas;
mod brush;
pub mod camera;
mod creature;
mod face;
mod figures;
mod food;
mod fruit;
mod ghost;
mod ground;
mod icon;
mod layout;
mod marks;
mod route;
mod snake;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use artwork::Artwork;
use egui::{Painter, Vec2};
pub use ghost::paint_what_if;
pub use icon::{IconKind, icon, paint_icon, paint_image, paint_kinds};
pub use layout::{FRAME_WIDTH, Layout, place};

use self::brush::Brush;
use self::layout::way;
use self::marks::AnchorPositions;
use self::snake::Body;
use super::theme;
use crate::engine::View;
use crate::game::{Anchor, Cell, Glide, TileKind, Turns};

/// One moment of the board to draw: a view, and how far things have glided from the view before.
pub struct Scene<'a> {
    pub view: &'a View,
    pub before: Option<&'a View>,
    /// How far the glide has got, from 0 at `before` to 1 at `view`.
    pub progress: f32,
    pub next_turns: Turns,
    pub motion: Motion,
}

/// Whether the snakes gape, swallow and recoil.
#[derive(Clone, Copy, PartialEq)]
pub enum Motion {
    Less,
    /// They do. This holds the time since the step, since a recoil outlasts it.
    Full(Duration),
}

/// How long a snake takes to recoil from a crash.
pub const RECOIL: Duration = Duration::from_millis(450);

impl<'a> Scene<'a> {
    pub fn still(view: &'a View) -> Self {
        Self {
            view,
            before: None,
            progress: 1.0,
            next_turns: Turns::default(),
            motion: Motion::Full(Duration::ZERO),
        }
    }

    pub fn paint(&self, painter: &Painter, layout: Layout) {
        ground::paint(painter, layout, self.view);
        let painter = &painter.with_clip_rect(layout.rect);
        let mut brush = Brush::new(painter, layout, self.view);
        self.paint_tiles(&mut brush);
        let on_board = self.view.snakes.iter().filter(|snake| snake.on_board);
        let bodies: Vec<Body> = on_board.map(|snake| Body::of(snake, self)).collect();
        let anchors = self.anchors(&bodies);
        let marks = || self.view.marks.iter();

        marks::paint(&mut brush, marks().filter(|mark| mark.behind), &anchors);
        food::paint_all(&mut brush, self);
        for body in bodies.iter().rev() {
            body.paint(&mut brush, self);
        }
        creature::paint_all(&mut brush, self);
        marks::paint(&mut brush, marks().filter(|mark| !mark.behind), &anchors);
        brush.flush();
    }

    fn paint_tiles(&self, brush: &mut Brush) {
        let [first, last] = brush.layout.corner_cells();
        let column = |x| Cell::new(x, first.y)..=Cell::new(x, last.y);
        let in_sight = (first.x..=last.x).flat_map(|x| self.view.tiles.range(column(x)));
        // Images that follow one another make one mesh.
        let mut with_images = Vec::new();
        for (&cell, tile) in in_sight {
            match tile.kind.image {
                Some(_) => with_images.push((cell, tile)),
                None => paint_tile(brush, &tile.kind, place(cell)),
            }
        }
        for (cell, tile) in with_images {
            paint_tile(brush, &tile.kind, place(cell));
        }
    }

    fn anchors(&self, bodies: &[Body]) -> AnchorPositions {
        let mut anchors = AnchorPositions::new();
        if self
            .view
            .marks
            .iter()
            .all(|mark| !matches!(mark.anchor, Anchor::Thing(_)))
        {
            return anchors;
        }
        for body in bodies {
            anchors.insert(body.snake.id, body.head());
        }
        for food in &self.view.foods {
            anchors.insert(food.id, food::place_of(food, self));
        }
        for creature in &self.view.creatures {
            anchors.insert(creature.id, creature::place_of(creature, self));
        }
        anchors
    }

    /// The size of a thing that is new in this step: it pops up a little too large.
    fn pop(&self) -> f32 {
        self.progress * (2.4 - 1.4 * self.progress)
    }

    /// Where the game comes to rest, everything is shown on its own cell.
    fn lag_at_end(&self, glide: Glide) -> f32 {
        if self.view.is_over() || self.view.settings.is_in_turns {
            0.0
        } else {
            glide.lag()
        }
    }

    fn lag_at_start(&self, glide: Glide, before: Glide) -> f32 {
        self.lag_at_end(before) + glide.moves_since(before) as f32
    }
}

fn paint_tile(brush: &mut Brush, kind: &TileKind, place: Vec2) {
    match &kind.image {
        Some(image) => brush.image(image, place, 1.0, kind.color),
        None => brush.figure(kind.shape, place, 1.0, brush.colors.shown(kind.color)),
    }
}
