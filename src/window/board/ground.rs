//! The empty board: its ground, and its frame or its edges.

use egui::{Mesh, Painter, Rect, Shape, Stroke, StrokeKind, Vec2};

use super::{FRAME_WIDTH, Layout, place, theme};
use crate::engine::View;
use crate::game::{Cell, EdgeRule};

pub fn paint(painter: &Painter, layout: Layout, view: &View) {
    let settings = &view.settings;
    if let Some(color) = settings.frame_color {
        let width = FRAME_WIDTH * layout.cell;
        let stroke = Stroke::new(width, theme::color(color));
        let in_sight = painter.with_clip_rect(layout.rect.expand(width));
        in_sight.rect_stroke(layout.board, 0, stroke, StrokeKind::Outside);
    }
    painter.add(squares(layout, view));
    if settings.frame_color.is_none() {
        paint_edges(painter, layout, settings.walls);
    }
}

fn squares(layout: Layout, view: &View) -> Mesh {
    let ground = theme::BoardColors::of(&view.settings).ground;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(layout.rect, ground);
    if !view.settings.chequered || !layout.is_detailed() {
        return mesh;
    }
    let shade = ground.lerp_to_gamma(theme::ink(ground), 0.04);
    let [first, last] = layout.corner_cells();
    for y in first.y..=last.y {
        for x in (first.x..=last.x).filter(|x| (x + y) % 2 == 1) {
            let middle = layout.at(place(Cell::new(x, y)));
            let square = Rect::from_center_size(middle, Vec2::splat(layout.cell));
            mesh.add_colored_rect(square.intersect(layout.rect), shade);
        }
    }
    mesh
}

/// An edge shows what it does: one that wraps is dashed, and one that spares is coloured.
/// Where the board goes on out of sight, there is none.
fn paint_edges(painter: &Painter, layout: Layout, walls: [EdgeRule; 4]) {
    let outline = layout.rect.expand(2.0);
    let hidden = hidden_beyond(layout);
    let corners = [
        outline.right_top(),
        outline.right_bottom(),
        outline.left_bottom(),
        outline.left_top(),
    ];
    for (side, wall) in walls.into_iter().enumerate() {
        if hidden[side] > layout.pixel {
            continue;
        }
        let ends = [corners[side], corners[(side + 1) % 4]];
        let color = match wall {
            EdgeRule::Wrap => {
                let stroke = Stroke::new(2.0, theme::colors().new);
                painter.extend(Shape::dashed_line(&ends, stroke, 5.0, 9.0));
                continue;
            }
            EdgeRule::Solid => theme::colors().wall,
            EdgeRule::Bounce => theme::colors().green,
            _ => theme::colors().gold,
        };
        painter.line_segment(ends, Stroke::new(4.0, color));
        for end in ends {
            painter.circle_filled(end, 2.0, color);
        }
    }
}

/// How much of the board is out of sight to the east, south, west and north.
fn hidden_beyond(layout: Layout) -> [f32; 4] {
    let after = layout.board.max - layout.rect.max;
    let before = layout.rect.min - layout.board.min;
    [after.x, after.y, before.x, before.y]
}
