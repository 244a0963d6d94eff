//! The gap between two panels. A drag or an arrow key moves it, and a click or Enter hides or shows
//! the panel beside it.

use egui::accesskit::Orientation;
use egui::{CursorIcon, Frame, Id, Key, Pos2, Rect, Response, Role, Sense, Ui, Vec2, vec2};

use super::{bottom, fixed};
use crate::language::tr;
use crate::window::theme;
use crate::window::widgets::{describe, identify, steps_asked};

pub const THICKNESS: f32 = 10.0;
const GRIP_LENGTH: f32 = 56.0;
/// How far an arrow key moves a divider, in points.
const KEY_STEP: f32 = 24.0;

/// Which edge of the window the panel is at. The code is at the left, and the details at the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Left,
    Right,
    Bottom,
}

/// What the user has done to a [`Divider`] in this frame.
pub enum DividerAction {
    DraggedTo(Pos2),
    Clicked,
}

/// The grip between two panels, which resizes the one beside it on a drag and hides it on a click.
pub struct Divider {
    pub edge: Edge,
    pub is_hidden: bool,
}

impl Divider {
    pub fn show(&self, ui: &mut Ui) -> Option<DividerAction> {
        let grip = |ui: &mut Ui| self.grip(ui);
        let beside = |side| fixed(side, Frame::NONE, THICKNESS);
        let shown = match self.edge {
            Edge::Left => beside(egui::Panel::left("left divider")).show(ui, grip),
            Edge::Right => beside(egui::Panel::right("right divider")).show(ui, grip),
            Edge::Bottom => bottom("low divider", Frame::NONE)
                .exact_size(THICKNESS)
                .show(ui, grip),
        };
        shown.inner
    }

    fn grip(&self, ui: &mut Ui) -> Option<DividerAction> {
        let (size, cursor) = match self.edge {
            Edge::Left | Edge::Right => (vec2(4.0, GRIP_LENGTH), CursorIcon::ResizeHorizontal),
            Edge::Bottom => (vec2(GRIP_LENGTH, 4.0), CursorIcon::ResizeVertical),
        };
        let room = ui.max_rect();
        let id = Id::unique(("divider", self.edge == Edge::Left));
        let response = ui
            .interact(room, id, Sense::click_and_drag())
            .on_hover_cursor(cursor)
            .on_hover_text(self.tip());
        self.identify(&response);
        let is_lit = response.hovered() || response.dragged() || self.is_hidden;
        let (color, swelling) = if is_lit {
            (theme::colors().gold, 2.0)
        } else {
            (theme::colors().line_number, 0.0)
        };
        let grip = Rect::from_center_size(room.center(), size + Vec2::splat(swelling));
        ui.painter().rect_filled(grip, 3, color);
        if response.clicked() {
            return Some(DividerAction::Clicked);
        }
        if let Some(action) = self.follow_arrows(&response) {
            return Some(action);
        }
        let place = response.interact_pointer_pos()?;
        response
            .dragged()
            .then_some(DividerAction::DraggedTo(place))
    }

    fn follow_arrows(&self, grip: &Response) -> Option<DividerAction> {
        // Each direction is the one in which the panel grows.
        let (shrink, grow, direction) = match self.edge {
            Edge::Left => (Key::ArrowLeft, Key::ArrowRight, Vec2::RIGHT),
            Edge::Right => (Key::ArrowRight, Key::ArrowLeft, Vec2::LEFT),
            Edge::Bottom => (Key::ArrowDown, Key::ArrowUp, Vec2::UP),
        };
        match steps_asked(grip, &[shrink], &[grow]) {
            0 => None,
            steps if self.is_hidden => (steps > 0).then_some(DividerAction::Clicked),
            steps => {
                let panel_edge = grip.rect.center() - direction * THICKNESS / 2.0;
                Some(DividerAction::DraggedTo(
                    panel_edge + direction * KEY_STEP * steps as f32,
                ))
            }
        }
    }

    fn tip(&self) -> String {
        match (self.edge, self.is_hidden) {
            (Edge::Left, false) => tr!("divider-hide-code"),
            (Edge::Left, true) => tr!("divider-show-code"),
            (Edge::Right | Edge::Bottom, false) => tr!("divider-hide-details"),
            (Edge::Right | Edge::Bottom, true) => tr!("divider-show-details"),
        }
    }

    /// Its value is how much of the window lies on the panel's side of it, as a percentage.
    fn identify(&self, grip: &Response) {
        let name = match self.edge {
            Edge::Left => tr!("divider-code"),
            Edge::Right | Edge::Bottom => tr!("divider-details"),
        };
        identify(grip, Role::Splitter, &name);
        describe(grip, &tr!("divider-keys"));
        let place = grip.rect.center().to_vec2() / grip.ctx.content_rect().size();
        let (orientation, share) = match self.edge {
            Edge::Left => (Orientation::Vertical, place.x),
            Edge::Right => (Orientation::Vertical, 1.0 - place.x),
            Edge::Bottom => (Orientation::Horizontal, 1.0 - place.y),
        };
        grip.ctx.accesskit_node_builder(grip.id, |node| {
            node.set_orientation(orientation);
            node.set_numeric_value((100.0 * f64::from(share)).round());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value(100.0);
        });
    }
}
