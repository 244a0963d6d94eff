//! What the code panel and Paint tell a screen reader, beyond each widget's name.

use egui::accesskit::{Live, Node};
use egui::{Id, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2};

use crate::window::widgets::{describe, identify};

fn edit_node(response: &Response, edit: impl FnOnce(&mut Node)) {
    response.ctx.accesskit_node_builder(response.id, edit);
}

/// Has a screen reader say a text that is not drawn, when it appears and whenever it changes.
/// `source` tells apart the texts of one frame.
pub fn speak(ui: &Ui, source: &str, text: &str) {
    let nowhere = Rect::from_min_size(ui.clip_rect().min, Vec2::ZERO);
    let id = Id::unique(("spoken", source));
    make_live(&ui.interact(nowhere, id, Sense::hover()), text);
}

/// Like [`speak`], for a label that is drawn.
pub fn make_live(label: &Response, text: &str) {
    if text.is_empty() {
        return;
    }
    identify(label, Role::Status, without_backticks(text).trim());
    edit_node(label, |node| node.set_live(Live::Polite));
}

pub fn set_shortcut(button: &Response, keys: &str) {
    edit_node(button, |node| node.set_keyboard_shortcut(keys));
}

/// Gives a slider its value, as a number from 0 to `highest` and in words.
pub fn set_slider_value(slider: &Response, value: u16, highest: u16, words: &str) {
    edit_node(slider, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(highest.into());
        node.set_numeric_value(value.into());
        node.set_value(words);
    });
}

/// Gives a spin button its value, which is a number as Lua has it.
pub fn set_number(spin_button: &Response, number: &str) {
    edit_node(spin_button, |node| {
        node.set_value(number);
        if let Ok(value) = number.parse() {
            node.set_numeric_value(value);
        }
    });
}

/// Starts the scope of a list, whose rows are each given to [`identify_option`].
pub fn list_box(name: String) -> UiBuilder {
    UiBuilder::new()
        .accessibility_role(Role::ListBox)
        .accessibility_label(name)
}

pub fn identify_option(row: &Response, name: &str, meaning: &str, is_selected: bool) {
    identify(row, Role::ListBoxOption, name);
    if !meaning.is_empty() {
        describe(row, &without_backticks(meaning));
    }
    edit_node(row, |node| node.set_selected(is_selected));
}

/// Returns a `Ui` over this one, whose widgets a screen reader passes over.
pub fn hidden_from_readers(ui: &mut Ui, name: &str) -> Ui {
    let hidden = ui.new_child(UiBuilder::new().id_salt(name).max_rect(ui.max_rect()));
    ui.ctx()
        .accesskit_node_builder(hidden.unique_id(), Node::set_hidden);
    hidden
}

fn without_backticks(text: &str) -> String {
    text.replace('`', "")
}
