//! Draws one view of the board, part of the way from the view before it.

mod figures;
mod ghost;
mod ground;
mod snake;

use std::collections::HashMap;

use egui::{Painter, Pos2, Rect, Vec2, vec2};
pub use figures::food_icon;
pub use ghost::paint_what_if;

use self::figures::Brush;
use self::snake::Body;
use super::theme::{self, color};
use crate::engine::View;
use crate::game::{Cell, Event, Figure, Food, Id, Mark, Turns};
use crate::text::one_line;

/// With cells smaller than this, in points, everything is a plain square: nobody could tell.
const SMALLEST_DETAIL: f32 = 5.0;

/// In cells, for a board that has a frame.
pub const FRAME_WIDTH: f32 = 0.7;

/// Where the board lies in the window.
#[derive(Clone, Copy)]
pub struct Layout {
    pub rect: Rect,
    pub cell: f32,
    pixel: f32,
}

impl Layout {
    /// As large as fits, with room for a frame and a whole number of pixels to a cell.
    pub fn fit(view: &View, room: Rect, pixels_per_point: f32) -> Self {
        let cells = vec2(view.width as f32, view.height as f32);
        let frame = match view.settings.frame_color {
            Some(_) => Vec2::splat(2.0 * FRAME_WIDTH),
            None => Vec2::ZERO,
        };
        let fitting_cell = ((room.size() - Vec2::splat(8.0)) / (cells + frame)).min_elem();
        let mut pixels = (fitting_cell * pixels_per_point).max(0.1);
        if pixels > 10.0 {
            pixels = pixels.floor();
        }
        let cell = pixels / pixels_per_point;
        let corner = room.center() - cells * cell / 2.0;
        let corner = (corner * pixels_per_point).round() / pixels_per_point;
        Self {
            rect: Rect::from_min_size(corner, cells * cell),
            cell,
            pixel: 1.0 / pixels_per_point,
        }
    }

    /// The middle of a cell, whose place may be a fraction.
    pub fn at(&self, place: Vec2) -> Pos2 {
        self.rect.min + (place - Vec2::splat(0.5)) * self.cell
    }

    fn is_detailed(&self) -> bool {
        self.cell >= SMALLEST_DETAIL
    }
}

pub fn place(cell: Cell) -> Vec2 {
    vec2(cell.x as f32, cell.y as f32)
}

pub struct Scene<'a> {
    pub view: &'a View,
    pub before: Option<&'a View>,
    /// From 0, at `before`, to 1.
    pub progress: f32,
    pub next_turns: Turns,
}

impl<'a> Scene<'a> {
    pub fn still(view: &'a View) -> Self {
        Self {
            view,
            before: None,
            progress: 1.0,
            next_turns: Turns::default(),
        }
    }

    pub fn paint(&self, painter: &Painter, layout: Layout) {
        ground::paint(painter, layout, self.view);
        let painter = &painter.with_clip_rect(layout.rect);
        let mut brush = Brush::new(painter, layout);
        for (&cell, tile) in self.view.tiles.iter() {
            brush.figure(tile.kind.shape, place(cell), 1.0, color(tile.kind.color));
        }
        let on_board = self.view.snakes.iter().filter(|snake| snake.on_board);
        let bodies: Vec<Body> = on_board.map(|snake| Body::of(snake, self)).collect();
        let anchors = self.anchors(&bodies);
        let marks = || self.view.marks.iter();

        paint_marks(&mut brush, marks().filter(|mark| mark.behind), &anchors);
        self.paint_foods(&mut brush);
        for body in bodies.iter().rev() {
            body.paint(&mut brush, self);
        }
        paint_marks(&mut brush, marks().filter(|mark| !mark.behind), &anchors);
        brush.flush();
    }

    /// Where each thing that a mark can be fixed to is now.
    fn anchors(&self, bodies: &[Body]) -> HashMap<Id, Vec2> {
        let mut anchors = HashMap::new();
        if self.view.marks.is_empty() {
            return anchors;
        }
        for body in bodies {
            anchors.insert(body.snake.id, body.head());
        }
        for food in self.view.foods.iter() {
            anchors.insert(food.id, self.food_place(food));
        }
        anchors
    }

    /// A food glides to a cell nearby, and jumps to any other.
    fn food_place(&self, food: &Food) -> Vec2 {
        if let Some(before) = self.before
            && let Some(was) = before.food(food.id)
            && was.cell.distance(food.cell) <= 2
        {
            egui::lerp(place(was.cell)..=place(food.cell), self.progress)
        } else {
            place(food.cell)
        }
    }

    fn paint_foods(&self, brush: &mut Brush) {
        let settings = &self.view.settings;
        if self.before.is_some() && self.progress < 1.0 {
            for event in self.view.events.iter() {
                if let Event::Ate { food, .. } = event {
                    let size = 1.0 - self.progress.powi(3);
                    brush.food(&food.kind, settings, place(food.cell), size);
                }
            }
        }
        // On a huge board a few foods are drawn larger than life, so that they can be found.
        let mut magnification = 1.0;
        if !brush.layout.is_detailed() && self.view.foods.len() <= 20 {
            magnification = 1.5 * SMALLEST_DETAIL / brush.layout.cell;
        }
        for food in self.view.foods.iter() {
            let size = magnification * self.food_size(food);
            brush.food(&food.kind, settings, self.food_place(food), size);
        }
    }

    /// It pops up a little too large, and dwindles as its time runs out.
    fn food_size(&self, food: &Food) -> f32 {
        let mut size = 1.0;
        if self.before.is_some_and(|view| view.food(food.id).is_none()) {
            size *= self.progress * (2.4 - 1.4 * self.progress);
        }
        if let Some(lifetime) = food.kind.lifetime {
            let steps_left = (food.born + lifetime) as f32 - self.view.step as f32;
            size *= (0.5 + steps_left / 12.0).clamp(0.5, 1.0);
        }
        size
    }
}

fn paint_marks<'a>(
    brush: &mut Brush,
    marks: impl Iterator<Item = &'a Mark>,
    anchors: &HashMap<Id, Vec2>,
) {
    for mark in marks {
        let mut place = vec2(mark.x, mark.y);
        if let Some(id) = mark.anchor {
            let Some(&anchor) = anchors.get(&id) else {
                continue;
            };
            place += anchor;
        }
        match &mark.figure {
            Figure::Shape(shape) => brush.figure(*shape, place, mark.size, color(mark.color)),
            Figure::Image(_) | Figure::Rect { .. } | Figure::Line { .. } | Figure::Darkness => {}
            Figure::Text(text) => {
                let text = one_line(text, crate::limits::TEXT);
                brush.text(&text, place, mark.size, color(mark.color));
            }
        }
    }
}
