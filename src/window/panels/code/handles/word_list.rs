//! The words that a value can be. The game tries each as the pointer passes over it.

use egui::{Frame, RichText, ScrollArea, Sense, Ui, UiBuilder};

use super::Pick;
use crate::assist::{Literal, WordChoice};
use crate::window::panels::State;
use crate::window::theme;
use crate::window::widgets::prose;

pub fn width(literal: &Literal) -> f32 {
    let has_meanings = literal
        .choices()
        .iter()
        .any(|choice| !choice.meaning.is_empty());
    if has_meanings { 300.0 } else { 150.0 }
}

pub fn show(ui: &mut Ui, state: &State, literal: &Literal, original: &str) -> Pick {
    let mut pick = Pick::Original;
    let screen = state.screen(ui.ctx());
    ui.spacing_mut().item_spacing.y = 0.0;
    let scroll = ScrollArea::vertical().min_scrolled_height(0.5 * screen.size.y);
    scroll.max_height(0.5 * screen.size.y).show(ui, |ui| {
        for choice in literal.choices() {
            let builder = UiBuilder::new().sense(Sense::CLICK);
            let is_written = choice.word == original.replace('\'', "\"");
            let row = ui
                .scope_builder(builder, |ui| row(ui, &choice, is_written))
                .response;
            let value = if is_written {
                original.to_owned()
            } else {
                choice.word
            };
            if row.clicked() {
                pick = Pick::Choose(value);
            } else if row.hovered() && !ui.input(|input| input.pointer.is_decidedly_dragging()) {
                pick = Pick::Try(value);
            }
        }
    });
    pick
}

fn row(ui: &mut Ui, choice: &WordChoice, is_written: bool) {
    let mut frame = Frame::new().inner_margin(5).corner_radius(5);
    if ui.response().hovered() {
        frame = frame.fill(theme::colors().chosen);
    } else if is_written {
        frame = frame.fill(theme::colors().panel);
    }
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.set_min_height(ui.spacing().interact_size.y - 10.0);
        ui.label(
            RichText::new(&choice.word)
                .monospace()
                .size(16.0)
                .color(theme::colors().green),
        );
        let meaning = choice.meaning.strip_prefix(&format!("`{}` ", choice.word));
        let meaning = meaning.unwrap_or(&choice.meaning);
        if !meaning.is_empty() {
            ui.label(prose(meaning, 14.0));
        }
    });
}
