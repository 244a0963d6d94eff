//! What a script's `on_draw` has drawn.

use std::collections::HashMap;
use std::f32::consts::TAU;

use egui::{Color32, Mesh, Vec2, vec2};

use super::brush::Brush;
use crate::engine::View;
use crate::game::{Anchor, DrawnShape, Figure, Id};
use crate::limits;
use crate::text::{harmless, one_line};

/// The current place of each snake, food and creature that a drawn shape can be fixed to.
pub type AnchorPositions = HashMap<Id, Vec2>;

pub fn has_darkness(view: &View) -> bool {
    let mut marks = view.marks.iter();
    marks.any(|mark| mark.figure == Figure::Darkness)
}

pub fn paint<'a>(
    brush: &mut Brush,
    marks: impl Iterator<Item = &'a DrawnShape>,
    anchors: &AnchorPositions,
) {
    for mark in marks {
        let origin = match mark.anchor {
            Anchor::Board => Some(Vec2::ZERO),
            Anchor::Screen => Some(brush.layout.scrolled_cells()),
            Anchor::Thing(id) => anchors.get(&id).copied(),
        };
        if let Some(origin) = origin {
            paint_one(brush, mark, origin);
        }
    }
}

fn paint_one(brush: &mut Brush, mark: &DrawnShape, origin: Vec2) {
    let place = origin + vec2(mark.x, mark.y);
    let color = match mark.figure {
        Figure::Text(_) | Figure::Paragraph { .. } => brush.colors.written(mark.color),
        _ => brush.colors.shown(mark.color),
    };
    match &mark.figure {
        Figure::Shape(_) | Figure::Image(_) if !brush.layout.shows(place, mark.size) => {}
        Figure::Shape(shape) => brush.figure(*shape, place, mark.size, color),
        Figure::Image(image) => brush.image(image, place, mark.size, mark.color),
        Figure::Rect { width, height } => {
            let size = vec2(*width, *height);
            brush.rect(place + (size - Vec2::splat(1.0)) / 2.0, size, color);
        }
        Figure::Line { to_x, to_y } => {
            brush.stroke(place, origin + vec2(*to_x, *to_y), mark.size, color);
        }
        Figure::Paragraph { text, align, width } => {
            let text = brush.phrases.translate(text).to_string();
            brush.paragraph(&harmless(&text), place, mark.size, color, (*align, *width))
        }
        Figure::Darkness => paint_darkness(brush, place, mark.size, color),
        Figure::Text(text) if !brush.layout.shows(place, mark.size * text.len() as f32) => {}
        Figure::Text(text) => {
            let text = brush.phrases.translate(text).to_string();
            brush.text(&one_line(&text, limits::TEXT), place, mark.size, color);
        }
    }
}

/// Rings round the light, each darker than the last. The outermost lies beyond all that is in sight.
fn paint_darkness(brush: &mut Brush, light: Vec2, radius: f32, color: Color32) {
    const SPOKES: u32 = 64;
    const SOFT_RINGS: u32 = 6;
    let layout = brush.layout;
    let middle = layout.at(light);
    let soft_edge = (0.4 * radius).min(2.5);
    let soft_rings = (0..=SOFT_RINGS).map(|ring| {
        let share = ring as f32 / SOFT_RINGS as f32;
        let distance = (radius + soft_edge * (share - 0.6)) * layout.cell;
        let darkness = egui::emath::easing::quadratic_in_out(share);
        (distance, color.gamma_multiply(darkness))
    });
    let far = middle.distance(layout.rect.center()) + layout.rect.size().length();
    let beyond = 2.0 * (far + radius * layout.cell);

    let mut mesh = Mesh::default();
    for (distance, color) in soft_rings.chain([(beyond, color)]) {
        for spoke in 0..SPOKES {
            let way = Vec2::angled(TAU * spoke as f32 / SPOKES as f32);
            mesh.colored_vertex(middle + way * distance, color);
        }
    }
    for ring in 0..=SOFT_RINGS {
        for spoke in 0..SPOKES {
            let inner = ring * SPOKES + spoke;
            let next = ring * SPOKES + (spoke + 1) % SPOKES;
            mesh.add_triangle(inner, next, inner + SPOKES);
            mesh.add_triangle(next, next + SPOKES, inner + SPOKES);
        }
    }
    brush.add(mesh.into());
}
