//! The few widgets that every panel shares.

use std::fmt::Display;

use egui::emath::TSTransform;
use egui::style::ScrollAnimation;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Area, Button, Color32, Context, FontId, Frame, Id, Margin, Order, Painter, Pos2,
    Rect, Response, RichText, Role, Sense, Shape, StrokeKind, TextEdit, TextFormat, Ui, Vec2,
    WidgetInfo, WidgetText, vec2,
};

use super::theme;
use crate::language::Message;
use crate::text::one_line;

impl From<&Message> for WidgetText {
    fn from(message: &Message) -> Self {
        message.to_string().into()
    }
}

/// Says what a widget that we paint ourselves is, for a screen reader and for the tests.
pub fn identify(response: &Response, role: Role, name: &str) {
    response.widget_info(|| WidgetInfo::labeled(role, true, name));
}

/// What a screen reader adds after the widget's name.
pub fn describe(response: &Response, description: &str) {
    let context = &response.ctx;
    context.accesskit_node_builder(response.id, |node| node.set_description(description));
}

/// Identifies something that is only painted, and takes no input.
pub fn identify_area(ui: &Ui, area: Rect, role: Role, name: &str) {
    let id = ui.scope_id().with((role as u8, name));
    identify(&ui.interact(area, id, Sense::hover()), role, name);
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

/// Styles a field for searching. Enter leaves the keyboard in it.
pub fn search_field<'a>(edit: TextEdit<'a>, hint: &str) -> TextEdit<'a> {
    edit.hint_text(caption(hint).size(16.0))
        .background_color(theme::colors().backdrop)
        .margin(Margin::symmetric(8, 4))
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

/// A button that names its key.
pub fn key_button(ui: &mut Ui, key: &str, label: &str, is_on: bool) -> Response {
    let least_size = Vec2::splat(ui.spacing().interact_size.y);
    let response = ui.add(key_switch(key, label, is_on).min_size(least_size));
    identify_key_switch(&response, key, label);
    response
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
    if key.is_empty() {
        return switch(RichText::new(label).size(15.0), is_on);
    }
    let mut key_format = centred_format(FontId::proportional(15.0), theme::colors().gold);
    // A comma or a dot is too slight in the usual type.
    if key
        .chars()
        .all(|character| character.is_ascii_punctuation())
    {
        key_format.font_id = FontId::monospace(20.0);
        key_format.line_height = Some(20.0);
    }
    let label_format = centred_format(FontId::proportional(15.0), theme::colors().text);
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

/// A button that shows whether it is on.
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
    let Some(place) = button.interact_pointer_pos().filter(|_| button.clicked()) else {
        return false;
    };
    let id = Id::unique("last click that moved rows");
    let last_place: Option<Pos2> = button.ctx.data(|data| data.get_temp(id));
    button.ctx.data_mut(|data| data.insert_temp(id, place));
    let is_quick = button.double_clicked() || button.triple_clicked();
    !(is_quick && last_place.is_some_and(|last| last.distance(place) < SAME_PLACE))
}

/// Takes the focus if nothing has it, so that the arrows always have somewhere to start from.
pub fn focus_if_none(response: &Response) {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}

/// Scrolls to a widget that the keys have moved to.
pub fn keep_in_sight(response: &Response) {
    let id = Id::unique("last kept in sight");
    if response.has_focus() && response.ctx.data(|data| data.get_temp(id)) != Some(response.id) {
        response
            .ctx
            .data_mut(|data| data.insert_temp(id, response.id));
        response.scroll_to_me_animation(None, ScrollAnimation::none());
    }
}

/// A ground for something that can be chosen, which shows the pointer and the focus. `is_on` is for
/// a switch.
pub fn choice(ui: &mut Ui, size: Vec2, name: &str, note: &str, is_on: Option<bool>) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| match is_on {
        Some(is_on) => WidgetInfo::selected(Role::Button, true, is_on, name),
        None => WidgetInfo::labeled(Role::Button, true, name),
    });
    describe(&response, note);
    let ground = if is_on == Some(true) {
        theme::colors().chosen
    } else if response.hovered() {
        theme::colors().raised
    } else {
        theme::colors().backdrop
    };
    ui.painter().rect_filled(rect, 10, ground);
    if response.has_focus() {
        ui.painter()
            .rect_stroke(rect, 10, (2.5, theme::colors().gold), StrokeKind::Inside);
    }
    response
}

pub const ROW_HEIGHT: f32 = 52.0;

/// A wide button with a name, and a note under it.
pub fn row_button(ui: &mut Ui, width: f32, name: &str, note: &str) -> Response {
    let response = choice(ui, vec2(width, ROW_HEIGHT), name, note, None);
    name_and_note(ui, response.rect.shrink2(vec2(12.0, 5.0)), name, note);
    response
}

/// Draws a name with a note under it, each cut to fit. The name keeps its end, since that is
/// where copies differ.
fn name_and_note(ui: &Ui, room: Rect, name: &str, note: &str) {
    const KEPT_AT_THE_END: usize = 8;
    let colors = theme::colors();
    let cut = |text: &str, size: f32, color: Color32, width: f32| {
        let mut job = LayoutJob::simple_singleline(text.into(), FontId::proportional(size), color);
        job.wrap = TextWrapping::truncate_at_width(width);
        ui.painter().layout_job(job)
    };
    let name = one_line(name, 200);
    let mut start = cut(&name, 17.0, colors.text, room.width());
    if start.elided
        && let Some((split, _)) = name.char_indices().nth_back(KEPT_AT_THE_END - 1)
    {
        let end = cut(&name[split..], 17.0, colors.text, room.width());
        start = cut(
            &name[..split],
            17.0,
            colors.text,
            room.width() - end.size().x,
        );
        ui.painter()
            .galley(room.min + vec2(start.size().x, 0.0), end, colors.text);
    }
    let note = cut(&one_line(note, 200), 14.0, colors.faint, room.width());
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
