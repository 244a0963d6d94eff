//! The gap between two panels. A drag moves it, and a click hides or shows the panel beside it.

use egui::{CursorIcon, Frame, Id, Pos2, Rect, Role, Sense, Ui, Vec2, vec2};

use super::{bottom, fixed};
use crate::window::theme;
use crate::window::widgets::identify;

pub const THICKNESS: f32 = 10.0;
const GRIP_LENGTH: f32 = 56.0;

/// Which edge of the window the panel is at.
#[derive(Clone, Copy)]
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
    /// What the panel holds, as in "the code".
    pub name: &'static str,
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
        let sense = Sense::click_and_drag().difference(Sense::FOCUSABLE);
        let verb = if self.is_hidden { "show" } else { "hide" };
        let response = ui
            .interact(room, Id::unique(("divider", self.name)), sense)
            .on_hover_cursor(cursor)
            .on_hover_text(format!("Drag, or click to {verb} {}", self.name));
        identify(&response, Role::Splitter, &format!("Edge of {}", self.name));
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
        let place = response.interact_pointer_pos()?;
        response
            .dragged()
            .then_some(DividerAction::DraggedTo(place))
    }
}
