//! The few widgets that every panel shares.

use egui::emath::TSTransform;
use egui::text::LayoutJob;
use egui::{
    Align, Button, Color32, FontId, Frame, Margin, Painter, Pos2, Response, RichText, Shape,
    TextFormat, Ui, WidgetText,
};

use super::theme;

/// A frame with no ground of its own: filling the whole window twice is slow without a GPU.
pub fn bare(x: i8, y: i8) -> Frame {
    Frame::new().inner_margin(Margin::symmetric(x, y))
}

pub fn card() -> Frame {
    bare(14, 10).fill(theme::PANEL).corner_radius(10)
}

pub fn caption(text: impl Into<String>) -> RichText {
    RichText::new(text).size(14.0).color(theme::FAINT)
}

/// For one line that mixes fonts.
pub fn centred_format(font: FontId, color: Color32) -> TextFormat {
    TextFormat {
        valign: Align::Center,
        ..TextFormat::simple(font, color)
    }
}

/// A button that names its key.
pub fn key_button(ui: &mut Ui, key: &str, label: &str, is_on: bool) -> Response {
    if key.is_empty() {
        return ui.add(switch(RichText::new(label).size(15.0), is_on));
    }
    let mut key_format = centred_format(FontId::proportional(15.0), theme::GOLD);
    // A comma or a dot is too slight in the usual type.
    if key
        .chars()
        .all(|character| character.is_ascii_punctuation())
    {
        key_format.font_id = FontId::monospace(20.0);
        key_format.line_height = Some(20.0);
    }
    let label_format = centred_format(FontId::proportional(15.0), theme::TEXT);
    let mut job = LayoutJob::default();
    job.append(key, 0.0, key_format);
    job.append(label, 6.0, label_format);
    ui.add(switch(job, is_on))
}

/// A button that shows whether it is on.
pub fn switch(text: impl Into<WidgetText>, is_on: bool) -> Button<'static> {
    let button = Button::new(text);
    if is_on {
        button.fill(theme::CHOSEN)
    } else {
        button
    }
}

/// So that the arrows always have somewhere to start from.
pub fn focus_if_none(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// Centred text of any size. Each size costs its own glyphs, so a few are scaled to make the rest.
pub fn write(painter: &Painter, centre: Pos2, text: &str, size: f32, color: Color32) {
    const SIZES_TO_A_DOUBLING: f32 = 3.0;
    let pixels = (size * painter.pixels_per_point()).clamp(6.0, 256.0);
    let doublings = (pixels.log2() * SIZES_TO_A_DOUBLING).ceil() / SIZES_TO_A_DOUBLING;
    let drawn_size = doublings.exp2().round() / painter.pixels_per_point();
    let font = FontId::proportional(drawn_size);
    let galley = painter.layout_no_wrap(text.into(), font, Color32::PLACEHOLDER);

    let scaling = size / drawn_size;
    let corner = centre.to_vec2() - galley.size() * scaling / 2.0;
    let mut shape = Shape::galley(Pos2::ZERO, galley, color);
    shape.transform(TSTransform::new(corner, scaling));
    painter.add(shape);
}
