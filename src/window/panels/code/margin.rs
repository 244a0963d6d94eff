//! What is drawn round the code: the line numbers, the stripes behind marked lines, and what each
//! line did.

use std::time::Duration;

use egui::epaint::text::PlacedRow;
use egui::style::ScrollAnimation;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::access;
use super::marks::{self, LineMark, LineMarks};
use super::page::LaidOutText;
use crate::window::panels::{State, asking};
use crate::window::theme;
use crate::window::widgets::{identify, tip};

/// A line is kept in sight until the panel has stopped changing height under a new card.
const SETTLING: Duration = Duration::from_millis(200);

/// What [`show`] leaves to its caller.
pub struct Margin {
    /// These go behind the text.
    pub stripes: Vec<Shape>,
    /// The line whose number has been clicked.
    pub clicked_line: Option<usize>,
}

pub fn show(ui: &mut Ui, state: &State, marks: &LineMarks, page: &LaidOutText) -> Margin {
    // The keyboard asks about the cursor's line, so a screen reader has no use for these buttons.
    let numbers = access::hidden_from_readers(ui, "line numbers");
    let size = f32::from(state.preferences().code_size);
    let wanted_line = wanted_line(ui, state);
    let mut stripes = Vec::new();
    let mut clicked_line = None;
    let mut line = 1;
    let mut starts_line = true;
    for (index, row) in page.rows().iter().enumerate() {
        let heights = row.rect().translate(page.corner().to_vec2()).y_range();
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
                stripes.push(wavy_line(row, page.corner()));
                stripes.push(pointer(rect.with_max_x(page.corner().x - 2.0)));
            }
            if starts_line {
                let corner = pos2(page.corner().x - 10.0, rect.top());
                let font = FontId::monospace(size);
                let color = number_color(mark);
                ui.painter()
                    .text(corner, Align2::RIGHT_TOP, line, font, color);
                let number = rect.with_max_x(page.corner().x - 6.0);
                let can_ask = state.workspace.editors().old_version().is_none();
                if can_ask && asking::is_line_asked(&numbers, number, line) {
                    clicked_line = Some(line);
                }
            }
            let ends_line = row.ends_with_newline || index + 1 == page.rows().len();
            if ends_line && let Some(note) = marks::note_on(state, line) {
                let end_of_code = page.corner().x + row.rect().right();
                show_note(ui, rect.with_min_x(end_of_code + size), &note, size);
            }
        }
        starts_line = row.ends_with_newline;
        if row.ends_with_newline {
            line += 1;
        }
    }
    Margin {
        stripes,
        clicked_line,
    }
}

/// A note that has no room is cut short, and shows whole under the pointer.
fn show_note(ui: &Ui, room: Rect, note: &str, code_size: f32) {
    const SCROLL_BAR: f32 = 12.0;
    let room = room.with_max_x(room.right() - SCROLL_BAR);
    let room = room.with_min_x(room.left().min(room.right() - code_size));
    let font = FontId::proportional(0.9 * code_size);
    let mut job = LayoutJob::simple_singleline(note.into(), font, theme::colors().new);
    job.wrap = TextWrapping::truncate_at_width(room.width());
    let galley = ui.painter().layout_job(job);
    let rect = Align2::LEFT_CENTER.align_size_within_rect(galley.size(), room);
    let response = ui.interact(
        rect,
        ui.scope_id().with(("note", room.top() as i32)),
        Sense::hover(),
    );
    identify(&response, Role::Label, note);
    if galley.elided && ui.rect_contains_pointer(rect) {
        tip(ui.ctx(), rect, 400.0, |ui| _ = ui.label(note));
    }
    ui.painter().galley(rect.min, galley, theme::colors().new);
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
        LineMark::PointedTo => (theme::colors().new, 1.7),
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
        Some(LineMark::PointedTo) => theme::colors().text,
        Some(LineMark::Changed) => theme::colors().green,
        Some(LineMark::Ran(_)) | None => theme::colors().line_number,
    }
}
