//! Colours and type.

mod board;
mod fonts;
mod palette;

use std::cell::Cell;

use egui::style::{ScrollStyle, WidgetVisuals};
use egui::{Color32, Context, FontId, Stroke, Style, TextStyle, Vec2, Visuals, vec2};

pub use self::board::BoardColors;
pub use self::palette::{DARK, LIGHT, Palette};
use super::messages::Tone;
use crate::game::Color;
use crate::workspace::Theme;

thread_local! {
    /// Colours are wanted in many places that have no `Ui` to ask, and a window has one thread.
    static CURRENT: Cell<Theme> = const { Cell::new(Theme::Dark) };
}

pub fn current() -> Theme {
    CURRENT.get()
}

/// The colours of the theme that is being drawn in.
pub fn colors() -> &'static Palette {
    match current() {
        Theme::Dark => &DARK,
        Theme::Light => &LIGHT,
    }
}

/// Sets the theme for all that is drawn from now on.
pub fn choose(context: &Context, theme: Theme) {
    CURRENT.set(theme);
    context.set_theme(match theme {
        Theme::Dark => egui::Theme::Dark,
        Theme::Light => egui::Theme::Light,
    });
}

pub fn tone(tone: Tone) -> Color32 {
    match tone {
        Tone::Quiet => colors().faint,
        Tone::Plain => colors().text,
        Tone::Important => colors().gold,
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
    let fitting = (window / vec2(1000.0, 720.0)).min_elem();
    let stepped = (fitting * STEPS).floor() / STEPS;
    if is_touch_screen || window.x / density <= WIDEST_PHONE {
        stepped.max(density)
    } else {
        stepped.max(0.65)
    }
}

/// Adjusts a scale for the user's text size. It stops growing where the panels would no longer fit.
pub fn zoomed(scale: f32, window: Vec2, percent: u8) -> f32 {
    const MIN_ROOM: Vec2 = vec2(600.0, 380.0);
    const MIN_UPRIGHT_ROOM: Vec2 = vec2(300.0, 520.0);
    let fitting = |room: Vec2| (window / room).min_elem();
    let largest = fitting(MIN_ROOM).max(fitting(MIN_UPRIGHT_ROOM)).max(scale);
    (scale * f32::from(percent) / 100.0).min(largest)
}

pub fn apply(context: &Context) {
    fonts::install(context);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.all_styles_mut(set_sizes);
    context.style_mut_of(egui::Theme::Dark, |style| {
        set_colors(&mut style.visuals, &DARK)
    });
    context.style_mut_of(egui::Theme::Light, |style| {
        set_colors(&mut style.visuals, &LIGHT)
    });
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
    style.spacing.scroll = ScrollStyle {
        foreground_color: true,
        floating_width: 3.0,
        dormant_handle_opacity: 0.5,
        ..ScrollStyle::thin()
    };
}

fn set_colors(visuals: &mut Visuals, colors: &Palette) {
    visuals.panel_fill = colors.backdrop;
    visuals.window_fill = colors.panel;
    visuals.extreme_bg_color = colors.panel;
    visuals.selection.bg_fill = colors.chosen;
    visuals.selection.stroke.color = colors.text;
    visuals.weak_text_color = Some(colors.faint);
    visuals.text_cursor.blink = false;

    let widgets = &mut visuals.widgets;
    set_button_look(&mut widgets.inactive, colors.raised, colors);
    set_button_look(&mut widgets.hovered, colors.hovered, colors);
    set_button_look(&mut widgets.active, colors.hovered, colors);
    widgets.noninteractive.fg_stroke.color = colors.text;
}

fn set_button_look(look: &mut WidgetVisuals, fill: Color32, colors: &Palette) {
    look.bg_fill = fill;
    look.weak_bg_fill = fill;
    look.expansion = 0.0;
    look.fg_stroke = Stroke::new(2.0, colors.text);
    look.bg_stroke = Stroke::NONE;
    look.corner_radius = 7.into();
}
