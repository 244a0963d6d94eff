//! Draws the code without egui's text field, while nobody is using that.
//!
//! For a screen reader, the field makes a node of every row of the text in every frame. A running
//! game draws many frames a second, and in those the code only has to be seen.

use std::sync::Arc;

use egui::accesskit::Action;
use egui::emath::GuiRounding;
use egui::text_edit::TextEditOutput;
use egui::{CursorIcon, Event, Galley, Id, Response, Role, Sense, Ui, Vec2, WidgetInfo};

use super::page::LaidOutText;
use crate::window::theme;

/// How the text field last placed a text, so that it can be drawn in just the same way.
pub struct Placement {
    /// The width and the least height that the field was given.
    pub room: Vec2,
    pub wrap_width: f32,
    pub galley: Arc<Galley>,
    size: Vec2,
    text_offset: Vec2,
}

/// Whether the text field has nothing to do in this frame.
pub fn is_at_rest(ui: &Ui, field: Id) -> bool {
    let is_request = |event: &Event| matches!(event, Event::AccessKitActionRequest(_));
    let has_input = ui.input(|input| {
        let has_click = input.pointer.any_pressed() || input.pointer.any_released();
        has_click || input.events.iter().any(is_request)
    });
    let is_in_use = ui.ctx().is_being_dragged(field) || ui.memory(|memory| memory.has_focus(field));
    !has_input && !is_in_use
}

impl Placement {
    pub fn of(output: &TextEditOutput, galley: Arc<Galley>, room: Vec2, wrap_width: f32) -> Self {
        let rect = output.response.rect;
        Self {
            room,
            wrap_width,
            galley,
            size: rect.size(),
            text_offset: (output.galley_pos - rect.min).round(),
        }
    }

    /// Stands in for the field: it has the same id, takes the focus, and has the text as its value.
    pub fn show(&self, ui: &mut Ui, field: Id, is_mutable: bool) -> (LaidOutText, Response) {
        let (_, rect) = ui.allocate_space(self.size);
        let response = ui.interact(rect, field, Sense::click_and_drag());
        if response.has_focus() {
            ui.ctx().request_repaint();
        }
        let corner = (rect.min + self.text_offset).round_to_pixels(ui.pixels_per_point());
        ui.painter()
            .galley(corner, self.galley.clone(), theme::colors().text);
        response.widget_info(|| WidgetInfo::new(Role::MultilineTextInput));
        ui.ctx().accesskit_node_builder(field, |node| {
            node.set_value(self.galley.text());
            if is_mutable {
                node.add_action(Action::SetValue);
            } else {
                node.set_read_only();
            }
        });
        let page = LaidOutText::new(self.galley.clone(), corner, rect);
        (page, response.on_hover_cursor(CursorIcon::Text))
    }
}
