//! The line numbers, and the stripes behind marked lines.

use std::time::Duration;

use egui::epaint::text::PlacedRow;
use egui::style::ScrollAnimation;
use egui::text_edit::TextEditOutput;
use egui::{Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};

use super::marks::{LineMark, LineMarks};
use crate::window::panels::State;
use crate::window::theme;

/// A line is kept in sight until the panel has stopped changing height under a new card.
const SETTLING: Duration = Duration::from_millis(200);

/// Draws the line numbers, and returns what goes behind the text.
pub fn show(ui: &Ui, state: &State, marks: &LineMarks, field: &TextEditOutput) -> Vec<Shape> {
    let size = f32::from(state.preferences().code_size);
    let wanted_line = wanted_line(ui, state);
    let mut stripes = Vec::new();
    let mut line = 1;
    let mut starts_line = true;
    for row in &field.galley.rows {
        let heights = row.rect().translate(field.galley_pos.to_vec2()).y_range();
        let rect = Rect::from_x_y_ranges(ui.max_rect().x_range(), heights);
        if wanted_line == Some(line) {
            let with_neighbours = rect.expand2(vec2(0.0, 2.0 * size));
            ui.scroll_to_rect_animation(with_neighbours, None, ScrollAnimation::none());
        }
        if ui.is_rect_visible(rect) {
            let mark = marks.of_line(state, line);
            if let Some(mark) = &mark {
                stripes.extend(stripe(rect, mark));
            }
            if matches!(mark, Some(LineMark::Problem)) {
                stripes.push(wavy_line(row, field.galley_pos));
                stripes.push(pointer(rect.with_max_x(field.galley_pos.x - 2.0)));
            }
            if starts_line {
                let corner = pos2(field.galley_pos.x - 10.0, rect.top());
                let font = FontId::monospace(size);
                let color = number_color(mark);
                ui.painter()
                    .text(corner, Align2::RIGHT_TOP, line, font, color);
            }
        }
        starts_line = row.ends_with_newline;
        if row.ends_with_newline {
            line += 1;
        }
    }
    stripes
}

pub fn wanted_line(ui: &Ui, state: &State) -> Option<usize> {
    let wanted = state.line_in_sight?;
    if state.now.since(wanted.since) >= SETTLING {
        return None;
    }
    ui.ctx().request_repaint();
    Some(wanted.line)
}

fn stripe(row: Rect, mark: &LineMark) -> [Shape; 2] {
    let (color, strength) = match mark {
        LineMark::Problem => (theme::colors().red, 1.6),
        LineMark::Changed => (theme::colors().green, 1.0),
        LineMark::Ran(glow) => (theme::colors().gold, 0.6 * glow),
    };
    let edge = row.with_max_x(row.left() + 4.0);
    [
        Shape::rect_filled(row, 0, color.gamma_multiply(0.16 * strength)),
        Shape::rect_filled(edge, 0, color.gamma_multiply(strength.min(1.0))),
    ]
}

/// A problem's line has two shapes of its own, for those who cannot tell red from green.
fn pointer(margin: Rect) -> Shape {
    let body = margin.with_max_x(margin.right() - 7.0);
    let corners = vec![
        body.left_top(),
        body.right_top(),
        margin.right_center(),
        body.right_bottom(),
        body.left_bottom(),
    ];
    Shape::convex_polygon(corners, theme::colors().red, Stroke::NONE)
}

fn wavy_line(row: &PlacedRow, corner: Pos2) -> Shape {
    const HALF_WAVE: f32 = 3.5;
    let rect = row.rect();
    let first = row.glyphs.iter().find(|glyph| !glyph.chr.is_whitespace());
    let left = first.map_or(rect.right(), |glyph| rect.left() + glyph.pos.x);
    let count = ((rect.right() - left) / HALF_WAVE) as usize;
    let point = |index: usize| {
        let rise = if index.is_multiple_of(2) { 0.5 } else { 3.0 };
        corner + vec2(left + index as f32 * HALF_WAVE, rect.bottom() - rise)
    };
    Shape::line(
        (0..=count).map(point).collect(),
        Stroke::new(1.3, theme::colors().red),
    )
}

fn number_color(mark: Option<LineMark>) -> Color32 {
    match mark {
        Some(LineMark::Problem) => theme::ink(theme::colors().red),
        Some(LineMark::Changed) => theme::colors().green,
        Some(LineMark::Ran(_)) | None => theme::colors().line_number,
    }
}
