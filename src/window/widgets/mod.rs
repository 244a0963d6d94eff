//! The few widgets that every panel shares.

mod fitting;
mod keyboard;
mod reader;

use std::fmt::Display;

use egui::emath::TSTransform;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Area, Button, Color32, Context, FontFamily, FontId, Frame, Id, Label, Margin,
    Order, Painter, Pos2, Rect, Response, RichText, Role, Sense, Shape, Stroke, TextEdit,
    TextFormat, Ui, Vec2, WidgetInfo, WidgetText, vec2,
};

pub use self::fitting::{
    Ends, button_width, buttons_width, fitting_size, text_width, write_within,
};
pub use self::keyboard::{
    focus_if_none, keep_in_sight, paint_focus_ring, scroll_with_focus, steps_asked,
};
pub use self::reader::{
    describe, dialog, identify, identify_area, identify_heading, identify_toggle, name_dialog,
    name_in_row, read_as,
};
use super::theme;
use crate::language::Message;
use crate::text::one_line;

const KEY_BUTTON_TEXT: f32 = 15.0;

impl From<&Message> for WidgetText {
    fn from(message: &Message) -> Self {
        message.to_string().into()
    }
}

/// A frame with no ground of its own: filling the whole window twice is slow without a GPU.
pub fn bare(x: i8, y: i8) -> Frame {
    Frame::new().inner_margin(Margin::symmetric(x, y))
}

pub fn card() -> Frame {
    bare(14, 10).fill(theme::colors().panel).corner_radius(10)
}

pub fn caption(text: impl Display) -> RichText {
    RichText::new(text.to_string())
        .size(14.0)
        .color(theme::colors().faint)
}

/// A format for text on a line that mixes fonts.
pub fn centred_format(font: FontId, color: Color32) -> TextFormat {
    TextFormat {
        valign: Align::Center,
        ..TextFormat::simple(font, color)
    }
}

/// Sentences that have code between backticks.
pub fn prose(text: impl Display, size: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    append_prose(&mut job, text, size);
    job
}

/// The same, with the words outside the code in this colour.
pub fn colored_prose(text: impl Display, size: f32, color: Color32) -> LayoutJob {
    let mut job = prose(text, size);
    for section in &mut job.sections {
        if section.format.font_id.family == FontFamily::Proportional {
            section.format.color = color;
        }
    }
    job
}

pub fn append_prose(job: &mut LayoutJob, text: impl Display, size: f32) {
    for (index, part) in text.to_string().split('`').enumerate() {
        let is_code = index % 2 == 1;
        let format = if is_code {
            centred_format(FontId::monospace(0.92 * size), theme::colors().gold)
        } else {
            centred_format(FontId::proportional(size), theme::colors().text)
        };
        job.append(part, 0.0, format);
    }
}

/// Shows a menu's title, which is also its name for a screen reader.
pub fn menu_title(ui: &mut Ui, title: &str) {
    let size = fitting_size(ui.painter(), title, 26.0, ui.available_width()).max(18.0);
    let label = ui.add(Label::new(RichText::new(title).size(size)).wrap());
    identify_heading(&label, title, 2);
    name_dialog(ui, title);
}

/// The outline of a checkbox or a field, whose ground alone is too like the panel's.
fn outline() -> Stroke {
    Stroke::new(1.0, theme::colors().line_number)
}

/// The frame of a field to type in. The margins include its outline.
pub fn field_frame(x: i8, y: i8) -> Frame {
    bare(x - 1, y - 1)
        .fill(theme::colors().backdrop)
        .stroke(outline())
        .corner_radius(7)
}

/// A checkbox with an outline.
pub fn checkbox(ui: &mut Ui, is_checked: &mut bool, label: impl Into<WidgetText>) -> Response {
    let usual_style = ui.style().clone();
    let looks = &mut ui.visuals_mut().widgets;
    for look in [&mut looks.inactive, &mut looks.hovered, &mut looks.active] {
        look.bg_stroke = outline();
    }
    let response = ui.checkbox(is_checked, label.into());
    ui.set_style(usual_style);
    response
}

/// Styles a field for searching. Enter leaves the keyboard in it.
pub fn search_field<'a>(edit: TextEdit<'a>, hint: &str) -> TextEdit<'a> {
    edit.hint_text(caption(hint).size(16.0))
        .frame(field_frame(8, 4))
        .char_limit(200)
        .return_key(None)
}

/// A small card over everything else, next to `anchor`. Returns where it is.
pub fn popup<T>(
    context: &Context,
    name: &str,
    anchor: Rect,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> T,
) -> (Rect, T) {
    let area = Area::new(Id::unique(name))
        .order(Order::Foreground)
        .sense(Sense::CLICK);
    beside(context, area, anchor, |ui, room| {
        ui.set_width(width.min(room));
        contents(ui)
    })
}

/// Like [`popup`], but clicks go through it, and it is only as wide as it needs to be.
pub fn tip(context: &Context, anchor: Rect, width: f32, contents: impl FnOnce(&mut Ui)) {
    let area = Area::new(Id::unique("tip"))
        .order(Order::Tooltip)
        .interactable(false);
    beside(context, area, anchor, |ui, room| {
        ui.set_max_width(width.min(room));
        contents(ui);
    });
}

/// Shows a card below `anchor`, or above it if there is much more room there.
fn beside<T>(
    context: &Context,
    area: Area,
    anchor: Rect,
    contents: impl FnOnce(&mut Ui, f32) -> T,
) -> (Rect, T) {
    let screen = context.content_rect();
    let (pivot, corner) = if anchor.center().y < 0.55 * screen.height() {
        (Align2::LEFT_TOP, anchor.left_bottom() + vec2(-12.0, 3.0))
    } else {
        (Align2::LEFT_BOTTOM, anchor.left_top() - vec2(12.0, 3.0))
    };
    let frame = bare(6, 6)
        .fill(theme::colors().raised)
        .corner_radius(8)
        .stroke((1.0, theme::colors().line_number));
    let shown = area
        .pivot(pivot)
        .fixed_pos(corner)
        .fade_in(false)
        .show(context, |ui| {
            frame
                .show(ui, |ui| contents(ui, screen.width() - 20.0))
                .inner
        });
    (shown.response.rect, shown.inner)
}

/// A button that names its key. In a column that sets its width, its words shrink to fit.
pub fn key_button(ui: &mut Ui, key: &str, label: &str, is_on: bool) -> Response {
    let least_size = Vec2::splat(ui.spacing().interact_size.y);
    let mut text_size = KEY_BUTTON_TEXT;
    if ui.layout().horizontal_justify() {
        let room = ui.available_width() - 2.0 * ui.spacing().button_padding.x;
        text_size = fitting_size(ui.painter(), &key_and_label(key, label), text_size, room);
    }
    let button = sized_key_switch(key, label, is_on, text_size);
    let response = ui.add(button.min_size(least_size));
    identify_key_switch(&response, key, label);
    response
}

/// The width of a [`key_button`], erring on the wide side.
pub fn key_button_width(ui: &Ui, key: &str, label: &str) -> f32 {
    let words = text_width(ui.painter(), &key_and_label(key, label), KEY_BUTTON_TEXT);
    let width = words + 2.0 * ui.spacing().button_padding.x + 2.0;
    width.max(ui.spacing().interact_size.y)
}

/// A text that is as wide as a button's key, gap and label.
fn key_and_label(key: &str, label: &str) -> String {
    format!("{key}  {label}").trim_start().into()
}

/// The key is written on the button, but is no part of its name.
pub fn identify_key_switch(response: &Response, key: &str, label: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_label(label);
        if !key.is_empty() {
            node.set_keyboard_shortcut(key);
        }
    });
}

pub fn key_switch(key: &str, label: &str, is_on: bool) -> Button<'static> {
    sized_key_switch(key, label, is_on, KEY_BUTTON_TEXT)
}

fn sized_key_switch(key: &str, label: &str, is_on: bool, size: f32) -> Button<'static> {
    if key.is_empty() {
        return switch(RichText::new(label).size(size), is_on);
    }
    let mut key_format = centred_format(FontId::proportional(size), theme::colors().gold);
    // A comma or a dot is too slight in the usual type.
    if key
        .chars()
        .all(|character| character.is_ascii_punctuation())
    {
        key_format.font_id = FontId::monospace(20.0);
        key_format.line_height = Some(20.0);
    }
    let label_format = centred_format(FontId::proportional(size), theme::colors().text);
    let mut job = LayoutJob::default();
    job.append(key, 0.0, key_format);
    job.append(label, 6.0, label_format);
    switch(job, is_on)
}

/// The one button that most people want next.
pub fn main_button(label: &str, text_size: f32) -> Button<'static> {
    let text = RichText::new(label)
        .size(text_size)
        .color(theme::colors().backdrop);
    Button::new(text).fill(theme::colors().green)
}

/// A button that is on or off, such as a tab. A screen reader says which.
pub fn toggle(text: impl Into<WidgetText>, is_on: bool) -> Button<'static> {
    Button::new(text).selected(is_on)
}

/// A button that can be lit, to stand out. A screen reader is not told, as it is for a [`toggle`].
pub fn switch(text: impl Into<WidgetText>, is_on: bool) -> Button<'static> {
    let button = Button::new(text);
    if is_on {
        button.fill(theme::colors().chosen)
    } else {
        button
    }
}

/// Whether a button was clicked, other than by the second half of a double click. It is for a
/// button that moves the rows, so that the second half would land on another.
pub fn is_first_click(button: &Response) -> bool {
    const SAME_PLACE: f32 = 6.0;
    if !button.clicked() {
        return false;
    }
    let Some(place) = button.interact_pointer_pos() else {
        // It was a key or a screen reader.
        return true;
    };
    let id = Id::unique("last click that moved rows");
    let last_place: Option<Pos2> = button.ctx.data(|data| data.get_temp(id));
    button.ctx.data_mut(|data| data.insert_temp(id, place));
    let is_quick = button.double_clicked() || button.triple_clicked();
    !(is_quick && last_place.is_some_and(|last| last.distance(place) < SAME_PLACE))
}

/// A ground for something that can be chosen, which shows the pointer. `is_on` is for a toggle.
pub fn choice(ui: &mut Ui, size: Vec2, name: &str, note: &str, is_on: Option<bool>) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::Button, true, is_on, name),
        None => WidgetInfo::labeled(Role::Button, true, name),
    });
    if !note.is_empty() {
        describe(&response, note);
    }
    let ground = if is_on == Some(true) {
        theme::colors().chosen
    } else if response.hovered() {
        theme::colors().raised
    } else {
        theme::colors().backdrop
    };
    ui.painter().rect_filled(rect, 10, ground);
    response
}

pub const ROW_HEIGHT: f32 = 52.0;

/// A wide button with a name, and a note under it.
pub fn row_button(ui: &mut Ui, width: f32, name: &str, note: &str) -> Response {
    let response = choice(ui, vec2(width, ROW_HEIGHT), name, note, None);
    name_and_note(ui, response.rect.shrink2(vec2(12.0, 5.0)), name, note);
    response
}

/// Draws a name with a note under it, each shrunk a little and then cut to fit. The name keeps
/// its end, since that is where copies differ.
fn name_and_note(ui: &Ui, room: Rect, name: &str, note: &str) {
    const KEPT_AT_THE_END: usize = 8;
    let colors = theme::colors();
    let cut = |text: &str, size: f32, color: Color32, width: f32| {
        let mut job = LayoutJob::simple_singleline(text.into(), FontId::proportional(size), color);
        job.wrap = TextWrapping::truncate_at_width(width);
        ui.painter().layout_job(job)
    };
    let name = one_line(name, 200);
    let size = fitting_size(ui.painter(), &name, 17.0, room.width()).max(13.0);
    let mut start = cut(&name, size, colors.text, room.width());
    if start.elided
        && let Some((split, _)) = name.char_indices().nth_back(KEPT_AT_THE_END - 1)
    {
        let end = cut(&name[split..], size, colors.text, room.width());
        start = cut(
            &name[..split],
            size,
            colors.text,
            room.width() - end.size().x,
        );
        ui.painter()
            .galley(room.min + vec2(start.size().x, 0.0), end, colors.text);
    }
    let note = one_line(note, 200);
    let note_size = fitting_size(ui.painter(), &note, 14.0, room.width());
    let note = cut(&note, note_size, colors.faint, room.width());
    ui.painter()
        .galley(room.min + vec2(0.0, start.size().y), note, colors.faint);
    ui.painter().galley(room.min, start, colors.text);
}

/// How many things of at least this width fit side by side, and how wide each then is.
pub fn columns_that_fit(ui: &Ui, least_width: f32) -> (usize, f32) {
    const SCROLL_BAR: f32 = 2.0;
    let gap = ui.spacing().item_spacing.x;
    let room = ui.available_width() + gap - SCROLL_BAR;
    let count = (room / (least_width + gap)).floor().max(1.0);
    (count as usize, (room / count - gap).floor())
}

/// Centred text of any size.
pub fn write(painter: &Painter, centre: Pos2, text: &str, size: f32, color: Color32) {
    ScaledText::new(painter, text, size).paint(painter, centre, color);
}

/// A text that can be drawn at any size. Each size costs its own glyphs, so a few are
/// scaled to make the rest.
pub struct ScaledText {
    galley: std::sync::Arc<egui::Galley>,
    scaling: f32,
}

impl ScaledText {
    pub fn new(painter: &Painter, text: &str, size: f32) -> Self {
        Self::wrapped(painter, text, size, f32::INFINITY, Align::LEFT)
    }

    pub fn wrapped(painter: &Painter, text: &str, size: f32, width: f32, align: Align) -> Self {
        const SIZES_TO_A_DOUBLING: f32 = 3.0;
        let pixels = (size * painter.pixels_per_point()).clamp(6.0, 256.0);
        let doublings = (pixels.log2() * SIZES_TO_A_DOUBLING).ceil() / SIZES_TO_A_DOUBLING;
        let drawn_size = doublings.exp2().round() / painter.pixels_per_point();
        let font = FontId::proportional(drawn_size);
        let scaling = size / drawn_size;
        let mut job = LayoutJob::simple(
            text.into(),
            font,
            Color32::PLACEHOLDER,
            width / scaling.max(f32::EPSILON),
        );
        job.halign = align;
        Self {
            galley: painter.layout_job(job),
            scaling,
        }
    }

    pub fn width(&self) -> f32 {
        self.galley.size().x * self.scaling
    }

    pub fn paint(self, painter: &Painter, centre: Pos2, color: Color32) {
        let corner = centre.to_vec2() - self.galley.size() * self.scaling / 2.0;
        self.paint_at(painter, corner, color);
    }

    /// `point` is half way down the first line, at the side that the text is aligned to.
    pub fn paint_from_first_line(self, painter: &Painter, point: Pos2, color: Color32) {
        let line_height = self
            .galley
            .rows
            .first()
            .map_or(0.0, |row| row.rect().height());
        let origin = point.to_vec2() - vec2(0.0, line_height * self.scaling / 2.0);
        self.paint_at(painter, origin, color);
    }

    fn paint_at(self, painter: &Painter, origin: Vec2, color: Color32) {
        let mut shape = Shape::galley(Pos2::ZERO, self.galley, color);
        shape.transform(TSTransform::new(origin, self.scaling));
        painter.add(shape);
    }
}
