//! Colours by name, and a square and a strip for all the rest.

use egui::ecolor::HsvaGamma;
use egui::{Color32, Mesh, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::keyboard::{Presses, is_pointed_at};
use super::{Pick, Site};
use crate::game::Color;
use crate::language::{message, tr};
use crate::window::panels::code::access;
use crate::window::theme;
use crate::window::widgets::{describe, identify};

pub const WIDTH: f32 = 240.0;
const SQUARE_HEIGHT: f32 = 110.0;
const STRIP_HEIGHT: f32 = 28.0;
/// How far one press of an arrow goes, from 0 to 1.
const SQUARE_STEP: f32 = 0.05;
const HUE_STEP: f32 = 10.0 / 360.0;

const COLUMNS: usize = 7;
#[rustfmt::skip]
const NAMES: [&str; 2 * COLUMNS] = [
    "tomato", "orange", "gold", "lime", "turquoise", "dodgerblue", "hotpink",
    "white", "gray", "black", "brown", "darkgreen", "navy", "purple",
];
/// The hue at each sixth of the strip.
const PURE_HUES: [&str; 6] = ["red", "yellow", "green", "cyan", "blue", "magenta"];

/// The popup for choosing a colour in the code. It keeps its own hue, which a grey in the text
/// would lose.
pub struct ColorPicker {
    color: HsvaGamma,
    alpha: u8,
    is_trying_name: bool,
    /// The position of the name that the arrows have moved to.
    highlighted: Option<usize>,
}

impl ColorPicker {
    pub fn starting_at(color: Option<Color>) -> Self {
        let Color([red, green, blue, alpha]) = color.unwrap_or(Color::hex(0xff_0000));
        Self {
            color: HsvaGamma::from(Color32::from_rgb(red, green, blue)),
            alpha,
            is_trying_name: false,
            highlighted: None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, site: &Site) -> Pick {
        ui.spacing_mut().item_spacing = Vec2::splat(6.0);
        if site.takes_keyboard {
            self.highlighted = NAMES
                .iter()
                .position(|name| quoted(name) == site.original());
        }
        let list = access::list_box(tr!("value-colors")).sense(Sense::focusable_noninteractive());
        let names = ui.scope_builder(list, |ui| self.names(ui));
        site.offer_keyboard(&names.response);
        let parts = [names.response, self.square(ui), self.strip(ui)];
        for part in &parts {
            describe(part, &tr!("value-color-keys"));
        }

        let named = names.inner;
        let was_trying_name = self.is_trying_name;
        self.is_trying_name = matches!(named, Pick::Try(_));
        if parts.iter().any(Response::drag_stopped) {
            Pick::Keep(self.written())
        } else if parts.iter().any(Response::dragged) {
            Pick::Try(self.written())
        } else if let Some(focused) = parts.iter().position(Response::has_focus) {
            self.follow_keys(ui, &parts, focused).unwrap_or(named)
        } else if was_trying_name && matches!(named, Pick::Nothing) {
            Pick::Original
        } else {
            named
        }
    }

    /// The parts are the names, the square and the strip. Tab goes round them.
    fn follow_keys(&mut self, ui: &Ui, parts: &[Response; 3], focused: usize) -> Option<Pick> {
        let presses = Presses::take(&parts[focused]);
        if presses.tabs != 0 {
            let next = (focused as i32 + presses.tabs).rem_euclid(parts.len() as i32);
            parts[next as usize].request_focus();
        }
        let (value, spoken) = match focused {
            0 => self.step_names(&presses),
            1 => self.step_square(&presses),
            _ => self.step_hue(&presses),
        };
        access::speak(ui, "value", &spoken);
        if presses.has_enter {
            return Some(Pick::Accept);
        }
        presses.has_arrows().then_some(Pick::Try(value))
    }

    /// This and the next two return the colour as Lua, and in words.
    fn step_names(&mut self, presses: &Presses) -> (String, String) {
        if presses.has_arrows() {
            let steps = presses.right + presses.down * COLUMNS as i32;
            let moved = |index| (index as i32 + steps).rem_euclid(NAMES.len() as i32) as usize;
            let index = self.highlighted.map_or(0, moved);
            *self = Self::starting_at(Color::parse(NAMES[index]));
            self.highlighted = Some(index);
        }
        match self.highlighted.map(|index| NAMES[index]) {
            Some(name) => (quoted(name), tr!("value-color-name", name)),
            None => (self.written(), String::new()),
        }
    }

    fn step_square(&mut self, presses: &Presses) -> (String, String) {
        let stepped = |share: f32, steps: i32| (share + steps as f32 * SQUARE_STEP).clamp(0.0, 1.0);
        self.color.s = stepped(self.color.s, presses.right);
        self.color.v = stepped(self.color.v, -presses.down);
        self.highlighted.take_if(|_| presses.has_arrows());
        (self.written(), self.square_in_words())
    }

    fn step_hue(&mut self, presses: &Presses) -> (String, String) {
        self.color.h = (self.color.h + presses.raise() as f32 * HUE_STEP).rem_euclid(1.0);
        self.highlighted.take_if(|_| presses.has_arrows());
        (self.written(), self.hue_in_words())
    }

    fn square_in_words(&self) -> String {
        let [strength, lightness] = [self.color.s, self.color.v].map(|share| out_of(100, share));
        tr!("value-color-square-value", strength, lightness)
    }

    fn hue_in_words(&self) -> String {
        let name = PURE_HUES[usize::from(out_of(6, self.color.h)) % PURE_HUES.len()];
        let near = message!("value-color-name", name);
        tr!(
            "value-color-hue-value",
            degrees = out_of(360, self.color.h),
            near
        )
    }

    fn written(&self) -> String {
        let [red, green, blue, _] = Color32::from(self.color).to_array();
        let alpha = match self.alpha {
            u8::MAX => String::new(),
            alpha => format!("{alpha:02x}"),
        };
        format!("\"#{red:02x}{green:02x}{blue:02x}{alpha}\"")
    }

    /// Shows the square in which colours are stronger to the right, and lighter towards the top.
    fn square(&mut self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, SQUARE_HEIGHT), Sense::drag());
        identify(&response, Role::Slider, &tr!("value-color-square"));
        let strength = out_of(100, self.color.s);
        access::set_slider_value(&response, strength, 100, &self.square_in_words());
        if let Some(share) = share_pointed_at(&response) {
            self.color.s = share.x;
            self.color.v = 1.0 - share.y;
        }
        gradient(ui, rect, |share| HsvaGamma {
            s: share.x,
            v: 1.0 - share.y,
            ..self.color
        });
        ring(
            ui,
            rect.lerp_inside(vec2(self.color.s, 1.0 - self.color.v)),
            self.color,
        );
        response
    }

    fn strip(&mut self, ui: &mut Ui) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, STRIP_HEIGHT), Sense::drag());
        identify(&response, Role::Slider, &tr!("value-color-hue"));
        let degrees = out_of(360, self.color.h);
        access::set_slider_value(&response, degrees, 360, &self.hue_in_words());
        if let Some(share) = share_pointed_at(&response) {
            self.color.h = share.x;
        }
        let pure = |hue| HsvaGamma {
            h: hue,
            s: 1.0,
            v: 1.0,
            a: 1.0,
        };
        gradient(ui, rect, |share| pure(share.x));
        ring(
            ui,
            rect.lerp_inside(vec2(self.color.h, 0.5)),
            pure(self.color.h),
        );
        response
    }

    fn names(&self, ui: &mut Ui) -> Pick {
        let has_focus = ui.memory(|memory| memory.has_focus(ui.unique_id()));
        let side = WIDTH / COLUMNS as f32;
        let (_, room) = ui.allocate_space(vec2(WIDTH, 2.0 * side));
        let mut pick = Pick::Nothing;
        for (index, name) in NAMES.into_iter().enumerate() {
            let place = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let rect = Rect::from_min_size(room.min + place * side, Vec2::splat(side));
            let response = ui.interact(rect, ui.scope_id().with(name), Sense::CLICK);
            let is_highlighted = self.highlighted == Some(index);
            let label = tr!("value-color-name", name);
            access::identify_option(&response, &label, "", is_highlighted);
            paint_swatch(ui, rect, name, is_highlighted || response.hovered());
            if response.clicked() {
                pick = Pick::Choose(quoted(name));
            } else if is_pointed_at(&response, has_focus) {
                pick = Pick::Try(quoted(name));
            }
        }
        pick
    }
}

/// The outline of a lit swatch stands clear of it, so that it shows whatever the colour.
fn paint_swatch(ui: &Ui, rect: Rect, name: &str, is_lit: bool) {
    let colors = theme::colors();
    let fill = Color::parse(name).map_or(colors.panel, theme::color);
    let painter = ui.painter();
    painter.rect(
        rect.shrink(4.0),
        6,
        fill,
        (1.0, colors.faint),
        StrokeKind::Inside,
    );
    if is_lit {
        painter.rect_stroke(rect, 9, (2.5, colors.text), StrokeKind::Inside);
    }
}

fn quoted(name: &str) -> String {
    format!("\"{name}\"")
}

fn out_of(whole: u16, share: f32) -> u16 {
    (share * f32::from(whole)).round() as u16
}

/// Where a drag is within the widget, from 0 to 1 each way.
fn share_pointed_at(response: &Response) -> Option<Vec2> {
    if !response.dragged() {
        return None;
    }
    let point = response.interact_pointer_pos()?;
    Some((response.rect.clamp(point) - response.rect.min) / response.rect.size())
}

fn gradient(ui: &Ui, rect: Rect, color_at: impl Fn(Vec2) -> HsvaGamma) {
    /// A multiple of six, so that each pure hue has a corner.
    const PATCHES: u32 = 12;
    let mut mesh = Mesh::default();
    for row in 0..=PATCHES {
        for column in 0..=PATCHES {
            let share = vec2(column as f32, row as f32) / PATCHES as f32;
            mesh.colored_vertex(rect.lerp_inside(share), color_at(share).into());
            if row > 0 && column > 0 {
                let corner = row * (PATCHES + 1) + column;
                let above = corner - PATCHES - 1;
                mesh.add_triangle(above - 1, above, corner);
                mesh.add_triangle(above - 1, corner, corner - 1);
            }
        }
    }
    ui.painter().add(mesh);
}

fn ring(ui: &Ui, middle: Pos2, color: HsvaGamma) {
    let fill = Color32::from(color);
    ui.painter()
        .circle(middle, 7.0, fill, Stroke::new(2.0, theme::ink(fill)));
}
