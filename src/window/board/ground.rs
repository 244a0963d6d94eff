//! The empty board: its ground, and its frame or its edges.

use egui::{Mesh, Painter, Rect, Shape, Stroke, StrokeKind, Vec2};

use super::{FRAME_WIDTH, Layout, place, theme};
use crate::engine::View;
use crate::game::{Cell, Wall};

pub fn paint(painter: &Painter, layout: Layout, view: &View) {
    let settings = &view.settings;
    if let Some(color) = settings.frame_color {
        let stroke = Stroke::new(FRAME_WIDTH * layout.cell, theme::color(color));
        painter.rect_stroke(layout.rect, 0, stroke, StrokeKind::Outside);
    }
    painter.add(squares(layout, view));
    if settings.frame_color.is_none() {
        paint_edges(painter, layout.rect.expand(2.0), settings.walls);
    }
}

fn squares(layout: Layout, view: &View) -> Mesh {
    let ground = theme::color(view.settings.color);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(layout.rect, ground);
    if !view.settings.chequered || !layout.is_detailed() {
        return mesh;
    }
    let shade = ground.lerp_to_gamma(theme::ink(ground), 0.03);
    for y in 1..=view.height {
        for x in (1 + y % 2..=view.width).step_by(2) {
            let middle = layout.at(place(Cell::new(x, y)));
            let square = Rect::from_center_size(middle, Vec2::splat(layout.cell));
            mesh.add_colored_rect(square, shade);
        }
    }
    mesh
}

/// An edge shows what it does: one that wraps is dashed, and one that spares is coloured.
fn paint_edges(painter: &Painter, outline: Rect, walls: [Wall; 4]) {
    let corners = [
        outline.right_top(),
        outline.right_bottom(),
        outline.left_bottom(),
        outline.left_top(),
    ];
    for (side, wall) in walls.into_iter().enumerate() {
        let ends = [corners[side], corners[(side + 1) % 4]];
        let color = match wall {
            Wall::Wrap => {
                let stroke = Stroke::new(2.0, theme::NEW);
                painter.extend(Shape::dashed_line(&ends, stroke, 5.0, 9.0));
                continue;
            }
            Wall::Solid => theme::WALL,
            Wall::Bounce => theme::GREEN,
            _ => theme::GOLD,
        };
        painter.line_segment(ends, Stroke::new(4.0, color));
        for end in ends {
            painter.circle_filled(end, 2.0, color);
        }
    }
}
