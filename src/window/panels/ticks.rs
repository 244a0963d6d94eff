//! How a goal stands, as a sign that differs in shape as well as in colour.

use egui::{Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, vec2};

use crate::engine::marking::{GoalMarks, GoalVerdict};
use crate::language::tr;
use crate::window::{theme, widgets};

/// One sign as a widget, `height` tall so that it lines up with the text beside it.
pub fn show(ui: &mut Ui, size: f32, height: f32, verdict: &GoalVerdict) {
    let (room, response) = ui.allocate_exact_size(vec2(size, height), Sense::hover());
    widgets::identify(&response, Role::Image, &in_words(verdict));
    paint(ui.painter(), room.center(), size, verdict);
}

/// What the sign means, for a screen reader.
pub fn in_words(verdict: &GoalVerdict) -> String {
    match verdict {
        GoalVerdict::Met => tr!("tasks-met"),
        GoalVerdict::NotMet(_) | GoalVerdict::Problem(_) => tr!("tasks-not-met"),
        GoalVerdict::CheckFailed(_) => tr!("tasks-cannot-be-judged"),
    }
}

pub fn paint(painter: &Painter, middle: Pos2, size: f32, verdict: &GoalVerdict) {
    let radius = size / 2.0;
    match verdict {
        GoalVerdict::Met => {
            painter.circle_filled(middle, radius, theme::colors().green);
            let corners = [vec2(-0.5, 0.0), vec2(-0.14, 0.38), vec2(0.5, -0.36)];
            let points = corners.map(|corner| middle + corner * radius);
            painter.add(Shape::line(
                points.into(),
                Stroke::new(0.13 * size, theme::colors().panel),
            ));
        }
        GoalVerdict::NotMet(_) | GoalVerdict::Problem(_) => {
            painter.circle_stroke(middle, 0.85 * radius, (1.5, theme::colors().faint));
        }
        GoalVerdict::CheckFailed(_) => {
            widgets::write(painter, middle, "?", size, theme::colors().gold)
        }
    }
}

/// Draws a sign for each goal from the left of `room`, and smaller if there are many.
pub fn paint_row(painter: &Painter, room: Rect, marks: &GoalMarks) {
    let pitch = (room.width() / marks.0.len() as f32).min(1.2 * room.height());
    for (index, mark) in marks.0.iter().enumerate() {
        let middle = room.left_center() + vec2(pitch * (index as f32 + 0.5), 0.0);
        paint(painter, middle, pitch / 1.2, &mark.verdict);
    }
}
