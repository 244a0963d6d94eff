//! How a value shows that it can be taken hold of.

use egui::{Rect, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::assist::LiteralKind;
use crate::language::tr;
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::write_within;

const FINGER_WIDTH: f32 = 40.0;

/// The width of the gap that the layout leaves in front of a value, as a multiple of the font size.
pub fn width_for(takes: &LiteralKind) -> u8 {
    match takes {
        LiteralKind::Number(_) => 0,
        LiteralKind::Drawing(_) => 3,
        _ => 1,
    }
}

pub fn rect_before(value: Rect, takes: &LiteralKind, state: &State) -> Rect {
    let width = f32::from(width_for(takes)) * f32::from(state.preferences().code_size);
    Rect::from_x_y_ranges(value.left() - width..=value.left(), value.y_range())
}

/// A finger needs more room than one digit has.
pub fn reach(rect: Rect, state: &State) -> Rect {
    if !state.capabilities.is_touch_screen {
        return rect;
    }
    Rect::from_center_size(
        rect.center(),
        vec2(rect.width().max(FINGER_WIDTH), rect.height()),
    )
}

/// Underlines a number with dots, or gives it an arrow each way while it is under the pointer.
pub fn draw_number(ui: &Ui, rect: Rect, is_lit: bool) {
    let painter = ui.painter();
    if !is_lit {
        let ends = [
            rect.left_bottom() + vec2(1.0, -1.5),
            rect.right_bottom() + vec2(0.0, -1.5),
        ];
        painter.extend(Shape::dotted_line(&ends, theme::colors().gold, 3.5, 0.9));
        return;
    }
    let pill = rect.expand2(vec2(2.0, 0.0));
    let ground = theme::colors().gold.gamma_multiply(0.2);
    painter.rect(
        pill,
        4,
        ground,
        (1.0, theme::colors().gold),
        StrokeKind::Inside,
    );
    for (edge, outwards) in [(pill.left_center(), -1.0), (pill.right_center(), 1.0)] {
        let base = edge + vec2(1.5 * outwards, 0.0);
        let side = vec2(0.0, 4.5 * outwards);
        let corners = vec![base - side, base + vec2(5.5 * outwards, 0.0), base + side];
        painter.add(Shape::convex_polygon(
            corners,
            theme::colors().gold,
            Stroke::NONE,
        ));
    }
}

/// A swatch for a colour, and an arrow for a list, and a button for a drawing.
pub fn draw_knob(ui: &Ui, gap: Rect, takes: &LiteralKind, is_lit: bool) {
    if let LiteralKind::Drawing(_) = takes {
        return draw_paint_button(ui, gap, is_lit);
    }
    let side = 0.8 * gap.width();
    let middle = pos2(gap.left() + side / 2.0, gap.center().y);
    let square = Rect::from_center_size(middle, Vec2::splat(side));
    let ink = if is_lit {
        theme::colors().text
    } else {
        theme::colors().faint
    };
    let painter = ui.painter();
    if let LiteralKind::Color(color) = takes {
        let fill = color.map_or(theme::colors().panel, theme::color);
        painter.rect(square, 3, fill, (1.0, ink), StrokeKind::Inside);
    } else {
        painter.rect_filled(
            square,
            3,
            if is_lit {
                theme::colors().chosen
            } else {
                theme::colors().raised
            },
        );
        let arrow = square.shrink2(vec2(0.2, 0.32) * side);
        let corners = vec![arrow.left_top(), arrow.right_top(), arrow.center_bottom()];
        painter.add(Shape::convex_polygon(corners, ink, Stroke::NONE));
    }
}

fn draw_paint_button(ui: &Ui, gap: Rect, is_lit: bool) {
    let button = gap.with_max_x(gap.right() - 3.0).shrink2(vec2(0.0, 1.0));
    let ground = if is_lit {
        theme::colors().chosen
    } else {
        theme::colors().raised
    };
    ui.painter().rect(
        button,
        5,
        ground,
        (1.0, theme::colors().gold),
        StrokeKind::Inside,
    );
    let label = tr!("code-paint");
    let room = button.shrink2(vec2(2.0, 0.0));
    write_within(
        ui.painter(),
        room,
        &label,
        0.28 * gap.width(),
        theme::colors().text,
    );
}
