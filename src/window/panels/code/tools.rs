//! The buttons above the code.

use egui::{Align, Layout, PointerButton, RichText, Sense, Ui, vec2};

use crate::window::panels::State;
use crate::window::tool::{Tool, UndoDirection};
use crate::window::widgets::{caption, switch};

const ROOM_FOR_THE_TIP: f32 = 100.0;
/// On a narrower screen the buttons close up.
const NARROW: f32 = 340.0;

pub fn buttons(
    ui: &mut Ui,
    state: &State,
    is_finding: bool,
    is_helping: bool,
    is_painting: bool,
) -> Option<Tool> {
    let buttons = [
        (Tool::Help, "Help", "F1", is_helping),
        (Tool::Paint, "Paint", "F2", is_painting),
        (Tool::Find, "Find", "Ctrl+F", is_finding),
        (Tool::Comment, "Comment", "Ctrl+K or Ctrl+/", false),
        (Tool::Undo(UndoDirection::Back), "Undo", "Ctrl+Z", false),
    ];
    let mut chosen = None;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(4.0);
            for (tool, label, keys, is_on) in buttons {
                // A double click would open the paint tools and close them again.
                let is_second_click = tool == Tool::Paint
                    && ui
                        .input(|input| input.pointer.button_double_clicked(PointerButton::Primary));
                if button(ui, state, label, keys, is_on) && !is_second_click {
                    chosen = Some(tool);
                }
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add_space(8.0);
                let tip = if ui.available_width() < 2.0 * ROOM_FOR_THE_TIP {
                    "Drag a number"
                } else {
                    "Drag any number, and watch."
                };
                if ui.available_width() >= ROOM_FOR_THE_TIP {
                    ui.label(caption(tip));
                }
            });
        });
    });
    chosen
}

pub fn undo_button(ui: &mut Ui, state: &State) -> Option<Tool> {
    button(ui, state, "Undo", "Ctrl+Z", false).then_some(Tool::Undo(UndoDirection::Back))
}

/// Shows a button, and says whether it was clicked. It never takes the keyboard from the code.
pub fn button(ui: &mut Ui, state: &State, label: &str, keys: &str, is_on: bool) -> bool {
    let is_narrow = ui.content_rect().width() < NARROW;
    ui.spacing_mut().button_padding = vec2(if is_narrow { 4.0 } else { 8.0 }, 2.0);
    ui.spacing_mut().item_spacing.x = 4.0;
    let mut response = ui.add(switch(RichText::new(label).size(14.0), is_on).sense(Sense::CLICK));
    if state.screen(ui.ctx()).names_keys() {
        response = response.on_hover_text(keys);
    }
    response.clicked()
}
