//! Two futures on the board: the trail that the snake took, and a ghost under the new rules.

use egui::{Color32, Painter, Vec2};

use super::brush::Brush;
use super::route::Link;
use super::{Layout, place, theme, way};
use crate::engine::{View, WhatIf, WhatIfPath};
use crate::game::{Segment, Shape};

const GHOST_WIDTH: f32 = 0.7;

pub fn paint_what_if(painter: &Painter, layout: Layout, what_if: &WhatIf) {
    let palette = theme::BoardColors::of(&what_if.now.settings).palette();
    // The old future's cross lies on the wall itself, half outside the board.
    let outer = painter.with_clip_rect(layout.rect.expand(layout.cell));
    let inner = painter.with_clip_rect(layout.rect);
    let mut brush = Brush::new(&inner, layout, &what_if.now);
    let ghost = &what_if.new.last.snakes[0];
    let pale = brush
        .colors
        .shown(what_if.now.settings.color)
        .lerp_to_gamma(palette.new, 0.5);
    let body: Vec<Segment> = ghost.body.iter().rev().copied().collect();
    // The ghost is drawn only where it has got away from the real snake, which must stay in sight.
    let fresh = body.len().saturating_sub(what_if.new.trail.len() - 1);
    let now = &what_if.now;
    trail(&mut brush, &body[fresh..], now, GHOST_WIDTH, pale);
    trail(&mut brush, &what_if.old.trail, now, 0.34, palette.old);
    trail(&mut brush, &what_if.new.trail, now, 0.13, palette.new);
    let head = place(ghost.head());
    let ahead = way(ghost.direction);
    brush.disc(head, 0.9, palette.new);
    for side in [ahead.rot90(), -ahead.rot90()] {
        brush.disc(head + ahead * 0.14 + side * 0.2, 0.22, palette.backdrop);
    }
    brush.flush();

    let mut brush = Brush::new(&outer, layout, now);
    for (future, color, size) in [
        (&what_if.old, palette.old, 1.2),
        (&what_if.new, palette.new, 0.7),
    ] {
        if let Some(place) = crash_place(future) {
            brush.figure(Shape::Cross, place, size, color);
        }
    }
    brush.flush();
}

fn crash_place(future: &WhatIfPath) -> Option<Vec2> {
    let snake = &future.last.snakes[0];
    let nose = place(snake.head()) + way(snake.direction) * 0.5;
    snake.cause_of_death.is_some().then_some(nose)
}

fn trail(brush: &mut Brush, segments: &[Segment], view: &View, width: f32, color: Color32) {
    for (index, pair) in segments.windows(2).enumerate() {
        // The first half cell is left clear of the real snake's face.
        let start = if index == 0 && width < GHOST_WIDTH {
            0.6
        } else {
            0.0
        };
        for [from, to] in Link::new(pair[0].cell, pair[1], view).stretches(start, 1.0) {
            brush.joint(from, width, color);
            brush.line(from, to, width, color);
            brush.joint(to, width, color);
        }
    }
}
