//! The line numbers, and the stripes behind marked lines.

use std::time::Duration;

use egui::style::ScrollAnimation;
use egui::text_edit::TextEditOutput;
use egui::{Align2, Color32, FontId, Rect, Shape, Ui, pos2, vec2};

use super::marks::{Mark, Marks};
use crate::window::panels::State;
use crate::window::theme;

/// A line is kept in sight until the panel has stopped changing height under a new card.
const SETTLING: Duration = Duration::from_millis(200);

/// Draws the line numbers, and returns what goes behind the text.
pub fn show(ui: &Ui, state: &State, marks: &Marks, field: &TextEditOutput) -> Vec<Shape> {
    let size = f32::from(state.preferences().code_size);
    let wanted_line = wanted_line(ui, state);
    let mut stripes = Vec::new();
    let mut line = 1;
    let mut starts_line = true;
    for row in &field.galley.rows {
        let heights = row.rect.translate(field.galley_pos.to_vec2()).y_range();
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

fn wanted_line(ui: &Ui, state: &State) -> Option<usize> {
    let wanted = state.line_in_sight?;
    if state.now.since(wanted.since) >= SETTLING {
        return None;
    }
    ui.ctx().request_repaint();
    Some(wanted.line)
}

fn stripe(row: Rect, mark: &Mark) -> [Shape; 2] {
    let (color, strength) = match mark {
        Mark::Problem => (theme::RED, 1.6),
        Mark::Changed => (theme::GREEN, 1.0),
        Mark::Ran(glow) => (theme::GOLD, 0.6 * glow),
    };
    let edge = row.with_max_x(row.left() + 4.0);
    [
        Shape::rect_filled(row, 0, color.gamma_multiply(0.16 * strength)),
        Shape::rect_filled(edge, 0, color.gamma_multiply(strength.min(1.0))),
    ]
}

fn number_color(mark: Option<Mark>) -> Color32 {
    match mark {
        Some(Mark::Problem) => theme::RED,
        Some(Mark::Changed) => theme::GREEN,
        Some(Mark::Ran(_)) | None => theme::LINE_NUMBER,
    }
}
