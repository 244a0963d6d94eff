//! Colours and type.

use std::sync::Arc;

use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, Style, TextStyle,
    Vec2, Visuals, vec2,
};

use super::messages::Tone;
use crate::game::Color;

pub const NIGHT: Color32 = Color32::from_rgb(0x0d, 0x13, 0x1f);
pub const PANEL: Color32 = Color32::from_rgb(0x16, 0x1f, 0x2f);
pub const RAISED: Color32 = Color32::from_rgb(0x25, 0x32, 0x48);
pub const CHOSEN: Color32 = Color32::from_rgb(0x2b, 0x5c, 0x94);
pub const TEXT: Color32 = Color32::from_rgb(0xea, 0xf0, 0xf8);
pub const FAINT: Color32 = Color32::from_rgb(0x9b, 0xaa, 0xbf);
pub const GREEN: Color32 = Color32::from_rgb(0x6e, 0xe7, 0xb7);
pub const GOLD: Color32 = Color32::from_rgb(0xfc, 0xd3, 0x4d);
pub const RED: Color32 = Color32::from_rgb(0xfb, 0x71, 0x85);
/// The old rules and the new, wherever the two are compared.
pub const OLD: Color32 = Color32::from_rgb(0xfb, 0x92, 0x3c);
pub const NEW: Color32 = Color32::from_rgb(0x7d, 0xd3, 0xfc);
pub const KEYWORD: Color32 = Color32::from_rgb(0xd8, 0xb4, 0xfe);
pub const COMMENT: Color32 = Color32::from_rgb(0xae, 0xbf, 0xd6);
pub const LINE_NUMBER: Color32 = Color32::from_rgb(0x66, 0x76, 0x8d);
pub const WALL: Color32 = Color32::from_rgb(0x4b, 0x5b, 0x73);

pub fn tone(tone: Tone) -> Color32 {
    match tone {
        Tone::Quiet => FAINT,
        Tone::Plain => TEXT,
        Tone::Important => GOLD,
    }
}

pub fn color(Color([red, green, blue, alpha]): Color) -> Color32 {
    // egui's own conversion would make a see-through colour far stronger than CSS does.
    Color32::from_rgb(red, green, blue).gamma_multiply_u8(alpha)
}

fn is_light(color: Color32) -> bool {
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

/// Pixels to a point. Everything grows with the window. On a phone or a touch screen nothing
/// shrinks below the system's own size, which is `density`.
pub fn scale(window: Vec2, density: f32, is_touch_screen: bool) -> f32 {
    const STEPS: f32 = 20.0;
    const WIDEST_PHONE: f32 = 520.0;
    let fitting = (window / vec2(960.0, 720.0)).min_elem();
    let stepped = (fitting * STEPS).floor() / STEPS;
    if is_touch_screen || window.x / density <= WIDEST_PHONE {
        stepped.max(density)
    } else {
        stepped.max(0.65)
    }
}

pub fn apply(context: &Context) {
    context.set_fonts(fonts(CHINESE_FONT));
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.style_mut(|style| {
        set_sizes(style);
        set_colors(&mut style.visuals);
    });
}

/// It is so large that the page starts without it, and calls [`add_chinese_font`] later.
const CHINESE_FONT: Option<&[u8]> = cfg_select! {
    target_family = "wasm" => None,
    _ => Some(include_bytes!("../../assets/fonts/NotoSansSC-Medium.ttf")),
};

pub fn add_chinese_font(context: &Context, bytes: &'static [u8]) {
    context.set_fonts(fonts(Some(bytes)));
}

fn fonts(chinese: Option<&'static [u8]>) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    // Each comes before those above it.
    let mut add = |name: &str, bytes: &'static [u8], families: &[FontFamily]| {
        let data = Arc::new(FontData::from_static(bytes));
        fonts.font_data.insert(name.into(), data);
        for family in families {
            let names = fonts.families.entry(family.clone()).or_default();
            names.insert(0, name.into());
        }
    };
    if let Some(bytes) = chinese {
        add(
            "Noto",
            bytes,
            &[FontFamily::Proportional, FontFamily::Monospace],
        );
    }
    add(
        "Nunito",
        include_bytes!("../../assets/fonts/Nunito-Bold.ttf"),
        &[FontFamily::Proportional],
    );
    add(
        "JetBrains",
        include_bytes!("../../assets/fonts/JetBrainsMono-Medium.ttf"),
        &[FontFamily::Monospace],
    );
    fonts
}

fn set_sizes(style: &mut Style) {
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
    style.spacing.scroll = ScrollStyle::thin();
}

fn set_colors(visuals: &mut Visuals) {
    visuals.panel_fill = NIGHT;
    visuals.window_fill = PANEL;
    visuals.extreme_bg_color = PANEL;
    visuals.selection.bg_fill = CHOSEN;
    visuals.selection.stroke.color = TEXT;
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    let hovered = RAISED.lerp_to_gamma(FAINT, 0.25);
    set_button_look(&mut widgets.inactive, RAISED);
    set_button_look(&mut widgets.hovered, hovered);
    set_button_look(&mut widgets.active, hovered);
    widgets.active.bg_stroke = Stroke::new(2.0, GOLD);
    widgets.noninteractive.fg_stroke.color = TEXT;
}

fn set_button_look(look: &mut WidgetVisuals, fill: Color32) {
    look.bg_fill = fill;
    look.weak_bg_fill = fill;
    look.expansion = 0.0;
    look.fg_stroke = Stroke::new(2.0, TEXT);
    look.bg_stroke = Stroke::NONE;
    look.corner_radius = 7.into();
}
