//! Colours by name, and a square and a strip for all the rest.

use egui::ecolor::HsvaGamma;
use egui::{Color32, Mesh, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::Pick;
use crate::game::Color;
use crate::window::theme;
use crate::window::widgets::identify;

pub const WIDTH: f32 = 240.0;
const SQUARE_HEIGHT: f32 = 110.0;
const STRIP_HEIGHT: f32 = 28.0;

#[rustfmt::skip]
const NAMES: [[&str; 7]; 2] = [
    ["tomato", "orange", "gold", "lime", "turquoise", "dodgerblue", "hotpink"],
    ["white", "gray", "black", "brown", "darkgreen", "navy", "purple"],
];

/// The popup for choosing a colour in the code. It keeps its own hue, which a grey in the text
/// would lose.
pub struct ColorPicker {
    color: HsvaGamma,
    alpha: u8,
    is_trying_name: bool,
}

impl ColorPicker {
    pub fn starting_at(color: Option<Color>) -> Self {
        let Color([red, green, blue, alpha]) = color.unwrap_or(Color::hex(0xff_0000));
        Self {
            color: HsvaGamma::from(Color32::from_rgb(red, green, blue)),
            alpha,
            is_trying_name: false,
        }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Pick {
        ui.spacing_mut().item_spacing = Vec2::splat(6.0);
        let named = names(ui);
        let responses = [self.square(ui), self.strip(ui)];
        let was_trying_name = self.is_trying_name;
        self.is_trying_name = matches!(named, Pick::Try(_));
        if responses.iter().any(|response| response.drag_stopped()) {
            Pick::Keep(self.written())
        } else if responses.iter().any(|response| response.dragged()) {
            Pick::Try(self.written())
        } else if was_trying_name && matches!(named, Pick::Nothing) {
            Pick::Original
        } else {
            named
        }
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
        let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, SQUARE_HEIGHT), Sense::DRAG);
        identify(&response, Role::Slider, "Strength and lightness");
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
        let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, STRIP_HEIGHT), Sense::DRAG);
        identify(&response, Role::Slider, "Hue");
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
}

fn names(ui: &mut Ui) -> Pick {
    let mut pick = Pick::Nothing;
    for row in NAMES {
        let side = WIDTH / row.len() as f32;
        let (_, strip) = ui.allocate_space(vec2(WIDTH, side - 6.0));
        for (column, name) in row.into_iter().enumerate() {
            let corner = strip.min + vec2(column as f32 * side, -3.0);
            let rect = Rect::from_min_size(corner, Vec2::splat(side));
            let response = ui.interact(rect, ui.scope_id().with(name), Sense::CLICK);
            identify(&response, Role::Button, name);
            let fill = Color::parse(name).map_or(theme::colors().panel, theme::color);
            let outline = if response.hovered() {
                (2.5, theme::colors().text)
            } else {
                (1.0, theme::colors().faint)
            };
            ui.painter()
                .rect(rect.shrink(3.0), 6, fill, outline, StrokeKind::Inside);
            if response.clicked() {
                pick = Pick::Choose(format!("\"{name}\""));
            } else if response.hovered() {
                pick = Pick::Try(format!("\"{name}\""));
            }
        }
    }
    pick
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
