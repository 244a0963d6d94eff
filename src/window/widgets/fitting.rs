//! Fits words into their room by measuring them, since each language's have another length.

use egui::{Align, Color32, FontId, Layout, Painter, Rect, TextStyle, Ui};

use super::write;

/// Words that do not fit at this size wrap, and get no smaller.
const MIN_TEXT_SIZE: f32 = 9.0;

pub fn text_width(painter: &Painter, text: &str, size: f32) -> f32 {
    let font = FontId::proportional(size);
    let galley = painter.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);
    galley.size().x
}

/// The width of an ordinary button with this label.
pub fn button_width(ui: &Ui, label: &str) -> f32 {
    let size = TextStyle::Body.resolve(ui.style()).size;
    text_width(ui.painter(), label, size) + 2.0 * ui.spacing().button_padding.x
}

/// The width of ordinary buttons side by side, with a gap for each.
pub fn buttons_width(ui: &Ui, labels: &[String]) -> f32 {
    let with_gap = |label: &String| button_width(ui, label) + ui.spacing().item_spacing.x;
    labels.iter().map(with_gap).sum()
}

/// The largest size, up to `usual`, at which a text fits on one line of this width.
pub fn fitting_size(painter: &Painter, text: &str, usual: f32, width: f32) -> f32 {
    let usual_width = text_width(painter, text, usual);
    if usual_width <= width {
        return usual;
    }
    // Letters are set on whole pixels, so a text does not shrink quite in proportion.
    let size = 0.98 * usual * width / usual_width;
    size.floor().max(MIN_TEXT_SIZE)
}

/// Paints one line in the middle of `room`, and smaller if it is too wide.
pub fn write_within(painter: &Painter, room: Rect, text: &str, usual_size: f32, color: Color32) {
    let fitting = usual_size * room.width() / text_width(painter, text, usual_size).max(1.0);
    let size = fitting.clamp(1.0, usual_size);
    write(painter, room.center(), text, size, color);
}

/// A row with something at each end. The left end is shown first, so that it is read first.
pub struct Ends {
    /// With less room than this, the left end gets a row of its own.
    pub min_left_width: f32,
    pub right_width: f32,
}

impl Ends {
    /// `right` adds its widgets from right to left.
    pub fn show<L, R>(
        self,
        ui: &mut Ui,
        left: impl FnOnce(&mut Ui) -> L,
        right: impl FnOnce(&mut Ui) -> R,
    ) -> (L, R) {
        let from_the_right = Layout::right_to_left(Align::Center);
        let right = |ui: &mut Ui| ui.with_layout(from_the_right, right).inner;
        let left_width = ui.available_width() - self.right_width - ui.spacing().item_spacing.x;
        if left_width < self.min_left_width {
            return (ui.horizontal(left).inner, ui.horizontal(right).inner);
        }
        let row = ui.horizontal(|ui| {
            let left = ui.scope(|ui| {
                ui.set_max_width(left_width);
                left(ui)
            });
            (left.inner, right(ui))
        });
        row.inner
    }
}
