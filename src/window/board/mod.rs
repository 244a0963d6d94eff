//! Draws one view of the board, part of the way from the view before it.

mod figures;
mod ghost;
mod snake;

use std::collections::HashMap;

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};
pub use figures::food_icon;
pub use ghost::paint_what_if;

use super::theme::{self, color};
use crate::engine::View;
use crate::game::{Cell, Event, Figure, Food, Id, Turns, Wall};
use crate::text::one_line;

/// With cells smaller than this, in points, everything is a plain square: nobody could tell.
const SMALLEST_DETAIL: f32 = 5.0;
/// Laying text out is slow, and more than this could not be read.
const MOST_TEXTS: usize = 3000;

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
        let frame = if view.settings.frame_color.is_some() {
            1.4
        } else {
            0.0
        };
        let pixels = ((room.size() - Vec2::splat(8.0)) / (cells + Vec2::splat(frame))).min_elem()
            * pixels_per_point;
        let cell = if pixels > 10.0 {
            pixels.floor()
        } else {
            pixels.max(0.1)
        } / pixels_per_point;
        let corner =
            ((room.center() - cells * cell / 2.0) * pixels_per_point).round() / pixels_per_point;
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
        self.paint_ground(painter, layout);
        let painter = &painter.with_clip_rect(layout.rect);
        let mut brush = figures::Brush::new(painter, layout);
        for (&cell, tile) in self.view.tiles.iter() {
            brush.figure(tile.kind.shape, place(cell), 1.0, color(tile.kind.color));
        }
        let bodies: Vec<_> = self
            .view
            .snakes
            .iter()
            .filter(|it| it.on_board)
            .map(|it| snake::Body::of(it, self))
            .collect();
        let heads = bodies.iter().map(|body| (body.snake.id, body.head()));
        let anchors = heads.chain(
            self.view
                .foods
                .iter()
                .map(|food| (food.id, self.food_place(food))),
        );
        let anchors = if self.view.marks.is_empty() {
            HashMap::new()
        } else {
            anchors.collect()
        };

        self.paint_marks(&mut brush, &anchors, true);
        self.paint_foods(&mut brush);
        for body in bodies.iter().rev() {
            body.paint(&mut brush, self);
        }
        self.paint_marks(&mut brush, &anchors, false);
        brush.flush();
    }

    fn paint_ground(&self, painter: &Painter, layout: Layout) {
        let (settings, rect) = (&self.view.settings, layout.rect);
        let ground = color(settings.color);
        if let Some(frame) = settings.frame_color {
            painter.rect_stroke(
                rect,
                0,
                Stroke::new(0.7 * layout.cell, color(frame)),
                StrokeKind::Outside,
            );
        }
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(rect, ground);
        if settings.chequered && layout.is_detailed() {
            let shade = ground.lerp_to_gamma(theme::ink(ground), 0.03);
            for y in 1..=self.view.height {
                for x in (1 + y % 2..=self.view.width).step_by(2) {
                    mesh.add_colored_rect(
                        Rect::from_center_size(
                            layout.at(place(Cell::new(x, y))),
                            Vec2::splat(layout.cell),
                        ),
                        shade,
                    );
                }
            }
        }
        painter.add(mesh);

        // An edge shows what it does: one that wraps is dashed, and one that spares is coloured.
        let outside = rect.expand(2.0);
        let corners = [
            outside.right_top(),
            outside.right_bottom(),
            outside.left_bottom(),
            outside.left_top(),
        ];
        for (side, wall) in settings
            .walls
            .into_iter()
            .enumerate()
            .filter(|_| settings.frame_color.is_none())
        {
            let ends = [corners[side], corners[(side + 1) % 4]];
            let stroke = |color| Stroke::new(4.0, color);
            match wall {
                Wall::Wrap => painter.extend(egui::Shape::dashed_line(
                    &ends,
                    Stroke::new(2.0, theme::NEW),
                    5.0,
                    9.0,
                )),
                wall => {
                    let solid = Color32::from_rgb(0x4b, 0x5b, 0x73);
                    let tint = if wall == Wall::Solid {
                        solid
                    } else if wall == Wall::Bounce {
                        theme::GREEN
                    } else {
                        theme::GOLD
                    };
                    painter.line_segment(ends, stroke(tint));
                    ends.iter()
                        .for_each(|&end| _ = painter.circle_filled(end, 2.0, tint));
                }
            }
        }
    }

    fn food_place(&self, food: &Food) -> Vec2 {
        let was = self
            .before
            .and_then(|before| before.food(food.id))
            .filter(|was| was.cell.distance(food.cell) <= 2);
        was.map_or(place(food.cell), |was| {
            egui::lerp(place(was.cell)..=place(food.cell), self.progress)
        })
    }

    fn paint_foods(&self, brush: &mut figures::Brush) {
        let kinds = &self.view.settings.foods;
        let is_gliding = self.before.is_some() && self.progress < 1.0;
        for event in self.view.events.iter().filter(|_| is_gliding) {
            if let Event::Ate { food, .. } = event {
                brush.food(
                    &food.kind,
                    kinds,
                    place(food.cell),
                    1.0 - self.progress.powi(3),
                );
            }
        }
        // On a huge board a few foods are drawn larger than life, so that they can be found.
        let is_lost = !brush.layout.is_detailed() && self.view.foods.len() <= 20;
        let size = if is_lost {
            1.5 * SMALLEST_DETAIL / brush.layout.cell
        } else {
            1.0
        };
        for food in &self.view.foods {
            let is_new = is_gliding
                && self
                    .before
                    .is_some_and(|before| before.food(food.id).is_none());
            // It pops up a little too large, and dwindles as its time runs out.
            let arrival = if is_new {
                self.progress * (2.4 - 1.4 * self.progress)
            } else {
                1.0
            };
            let left = food.kind.lifetime.map_or(f32::MAX, |steps| {
                (food.born + steps) as f32 - self.view.step as f32
            });
            brush.food(
                &food.kind,
                kinds,
                self.food_place(food),
                size * arrival * (0.5 + left / 12.0).clamp(0.5, 1.0),
            );
        }
    }

    fn paint_marks(&self, brush: &mut figures::Brush, anchors: &HashMap<Id, Vec2>, behind: bool) {
        let mut texts = 0;
        for mark in self.view.marks.iter().filter(|mark| mark.behind == behind) {
            let Some(origin) = mark
                .anchor
                .map_or(Some(Vec2::ZERO), |id| anchors.get(&id).copied())
            else {
                continue;
            };
            let place = origin + vec2(mark.x, mark.y);
            match &mark.figure {
                Figure::Shape(shape) => brush.figure(*shape, place, mark.size, color(mark.color)),
                Figure::Text(text) if texts < MOST_TEXTS => {
                    texts += 1;
                    brush.text(
                        &one_line(text, crate::limits::TEXT),
                        place,
                        mark.size,
                        color(mark.color),
                    );
                }
                Figure::Text(_) => {}
            }
        }
    }
}
