//! Colours, type and the few widgets that every screen shares.

use std::sync::Arc;

use egui::emath::TSTransform;
use egui::text::LayoutJob;
use egui::{
    Align, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Frame, Painter, Pos2,
    Response, RichText, Shape, Stroke, TextFormat, TextStyle, Ui, vec2,
};
use macroquad::miniquad::conf::Icon;

use crate::game::Color;

pub const NIGHT: Color32 = Color32::from_rgb(0x0d, 0x13, 0x1f);
pub const PANEL: Color32 = Color32::from_rgb(0x16, 0x1f, 0x2f);
pub const RAISED: Color32 = Color32::from_rgb(0x25, 0x32, 0x48);
const CHOSEN: Color32 = Color32::from_rgb(0x2b, 0x5c, 0x94);
pub const TEXT: Color32 = Color32::from_rgb(0xea, 0xf0, 0xf8);
pub const FAINT: Color32 = Color32::from_rgb(0x9b, 0xaa, 0xbf);
pub const GREEN: Color32 = Color32::from_rgb(0x6e, 0xe7, 0xb7);
pub const GOLD: Color32 = Color32::from_rgb(0xfc, 0xd3, 0x4d);
pub const RED: Color32 = Color32::from_rgb(0xfb, 0x71, 0x85);
/// The old rules and the new, wherever the two are compared.
pub const OLD: Color32 = Color32::from_rgb(0xfb, 0x92, 0x3c);
pub const NEW: Color32 = Color32::from_rgb(0x7d, 0xd3, 0xfc);

pub fn color(Color([red, green, blue, alpha]): Color) -> Color32 {
    // egui's own conversion would make a see-through colour far stronger than CSS does.
    Color32::from_rgb(red, green, blue).gamma_multiply_u8(alpha)
}

pub fn is_light(color: Color32) -> bool {
    3 * u32::from(color.r()) + 6 * u32::from(color.g()) + u32::from(color.b()) > 1400
}

/// Black or white, whichever shows on `ground`.
pub fn ink(ground: Color32) -> Color32 {
    if is_light(ground) {
        Color32::BLACK
    } else {
        Color32::WHITE
    }
}

/// Pixels to a point. Everything grows with the window, so one layout serves every size.
pub fn scale((width, height): (f32, f32)) -> f32 {
    (((width / 960.0).min(height / 720.0) * 20.0).floor() / 20.0).max(0.65)
}

pub fn apply(context: &Context) {
    let mut fonts = FontDefinitions::default();
    let faces: [(&str, &[u8], &[FontFamily]); 3] = [
        (
            "Noto",
            include_bytes!("../../assets/fonts/NotoSansSC-Medium.ttf"),
            &[FontFamily::Proportional, FontFamily::Monospace],
        ),
        (
            "Nunito",
            include_bytes!("../../assets/fonts/Nunito-Bold.ttf"),
            &[FontFamily::Proportional],
        ),
        (
            "JetBrains",
            include_bytes!("../../assets/fonts/JetBrainsMono-Medium.ttf"),
            &[FontFamily::Monospace],
        ),
    ];
    for (name, bytes, families) in faces {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(bytes)));
        families.iter().for_each(|family| {
            fonts
                .families
                .entry(family.clone())
                .or_default()
                .insert(0, name.into())
        });
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.style_mut(|style| {
        for (kind, size) in [
            (TextStyle::Body, 17.0),
            (TextStyle::Button, 16.0),
            (TextStyle::Small, 14.0),
            (TextStyle::Heading, 26.0),
        ] {
            style.text_styles.insert(kind, FontId::proportional(size));
        }
        style.animation_time = 0.0;
        style.interaction.selectable_labels = false;
        style.spacing.button_padding = vec2(10.0, 5.0);
        style.spacing.icon_width = 18.0;
        style.spacing.icon_width_inner = 11.0;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        let visuals = &mut style.visuals;
        (
            visuals.panel_fill,
            visuals.window_fill,
            visuals.extreme_bg_color,
        ) = (NIGHT, PANEL, PANEL);
        visuals.selection.bg_fill = CHOSEN;
        visuals.selection.stroke.color = TEXT;
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        let hovered = RAISED.lerp_to_gamma(FAINT, 0.25);
        for (look, fill) in [
            (&mut widgets.inactive, RAISED),
            (&mut widgets.hovered, hovered),
            (&mut widgets.active, hovered),
        ] {
            (look.bg_fill, look.weak_bg_fill, look.expansion) = (fill, fill, 0.0);
            (look.fg_stroke, look.bg_stroke) = (Stroke::new(2.0, TEXT), Stroke::NONE);
            look.corner_radius = 7.into();
        }
        widgets.active.bg_stroke = Stroke::new(2.0, GOLD);
        widgets.noninteractive.fg_stroke.color = TEXT;
    });
}

/// A crescent moon.
pub fn icon() -> Icon {
    fn pixels<const BYTES: usize>() -> [u8; BYTES] {
        let side = (BYTES / 4).isqrt();
        std::array::from_fn(|at| {
            let point =
                vec2((at / 4 % side) as f32 + 0.5, (at / 4 / side) as f32 + 0.5) / side as f32;
            let is_lit = (point - vec2(0.5, 0.5)).length() < 0.47
                && (point - vec2(0.7, 0.38)).length() > 0.36;
            if is_lit { GREEN.to_array()[at % 4] } else { 0 }
        })
    }
    Icon {
        small: pixels(),
        medium: pixels(),
        big: pixels(),
    }
}

/// A panel with no ground of its own: filling the whole window twice is slow without a GPU.
pub fn bare(x: i8, y: i8) -> Frame {
    Frame::new().inner_margin(egui::Margin::symmetric(x, y))
}

pub fn card() -> Frame {
    bare(14, 10).fill(PANEL).corner_radius(10)
}

pub fn caption(text: impl Into<String>) -> RichText {
    RichText::new(text).size(14.0).color(FAINT)
}

/// A button that names its key.
pub fn key_button(ui: &mut Ui, key: &str, label: &str, is_on: bool) -> Response {
    let format = |size, color| TextFormat {
        valign: Align::Center,
        ..TextFormat::simple(FontId::proportional(size), color)
    };
    let mut job = LayoutJob::default();
    let cap = format(15.0, GOLD);
    // A comma or a dot is too slight in the usual type.
    let is_mark = key.chars().all(|it| it.is_ascii_punctuation());
    job.append(
        key,
        0.0,
        if is_mark {
            TextFormat {
                font_id: FontId::monospace(20.0),
                line_height: Some(20.0),
                ..cap
            }
        } else {
            cap
        },
    );
    job.append(label, 6.0, format(15.0, TEXT));
    ui.add(switch(job, is_on))
}

/// A button that shows whether it is on.
pub fn switch(text: impl Into<egui::WidgetText>, is_on: bool) -> egui::Button<'static> {
    let button = egui::Button::new(text);
    if is_on { button.fill(CHOSEN) } else { button }
}

/// Centred text of any size. Each size costs its own glyphs, so a few are scaled to make the rest.
pub fn write(painter: &Painter, centre: Pos2, text: &str, size: f32, color: Color32) {
    let pixels = (size * painter.pixels_per_point()).clamp(6.0, 256.0);
    let drawn_size =
        ((pixels.log2() * 3.0).ceil() / 3.0).exp2().round() / painter.pixels_per_point();
    let galley = painter.layout_no_wrap(
        text.into(),
        FontId::proportional(drawn_size),
        Color32::PLACEHOLDER,
    );
    let mut shape = Shape::galley(Pos2::ZERO, galley.clone(), color);
    let scaling = size / drawn_size;
    shape.transform(TSTransform::new(
        centre.to_vec2() - galley.size() * scaling / 2.0,
        scaling,
    ));
    painter.add(shape);
}
