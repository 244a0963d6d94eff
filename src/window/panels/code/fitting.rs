//! Measures labels, whose lengths differ from one language to the next.

use egui::{Color32, FontId, Ui};

pub fn text_width(ui: &Ui, text: &str, size: f32) -> f32 {
    let font = FontId::proportional(size);
    let painter = ui.painter();
    let galley = painter.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);
    galley.size().x.ceil()
}

/// The width of a row of buttons with these labels, with a gap after each.
pub fn buttons_width<'a>(ui: &Ui, labels: impl IntoIterator<Item = &'a String>, size: f32) -> f32 {
    let spacing = ui.spacing();
    let round_label = 2.0 * spacing.button_padding.x + spacing.item_spacing.x;
    let width_of = |label: &String| text_width(ui, label, size) + round_label;
    labels.into_iter().map(width_of).sum()
}
