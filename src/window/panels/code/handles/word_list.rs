//! The words that a value can be. The game tries each as the pointer or the arrows pass over it.

use egui::style::ScrollAnimation;
use egui::{Frame, Response, RichText, ScrollArea, Sense, StrokeKind, Ui, UiBuilder};

use super::keyboard::{Presses, is_pointed_at};
use super::{Pick, Site};
use crate::assist::{Literal, WordChoice};
use crate::language::tr;
use crate::window::panels::State;
use crate::window::panels::code::access;
use crate::window::theme;
use crate::window::widgets::{describe, prose};

pub fn width(literal: &Literal) -> f32 {
    let has_meanings = literal
        .choices()
        .iter()
        .any(|choice| !choice.meaning.is_empty());
    if has_meanings { 300.0 } else { 150.0 }
}

/// The popup for choosing a word in the code.
#[derive(Default)]
pub struct WordList {
    /// The position of the word that is being tried.
    highlighted: Option<usize>,
}

impl WordList {
    pub(super) fn show(&mut self, ui: &mut Ui, state: &State, site: &Site) -> Pick {
        let tallest = 0.5 * state.screen(ui.ctx()).size.y;
        ui.spacing_mut().item_spacing.y = 0.0;
        let scroll = ScrollArea::vertical()
            .min_scrolled_height(tallest)
            .max_height(tallest);
        let list = access::list_box(tr!("value-words")).sense(Sense::focusable_noninteractive());
        let shown = scroll.show(ui, |ui| ui.scope_builder(list, |ui| self.rows(ui, site)));
        let list = shown.inner;
        describe(&list.response, &tr!("value-keys"));
        site.offer_keyboard(&list.response);

        let (rows, choices) = (list.inner, site.literal.choices());
        let presses = Presses::take(&list.response);
        if list.response.has_focus() {
            let written = choices.iter().position(|choice| is_written(choice, site));
            let from = self.highlighted.or(written).unwrap_or(0) as i32;
            let index = (from + presses.down).rem_euclid(choices.len() as i32) as usize;
            if self.highlighted.replace(index) != Some(index) {
                ui.ctx().request_repaint();
            }
            let WordChoice { word, meaning } = &choices[index];
            let meaning = without_word(meaning, word);
            access::speak(ui, "value", &tr!("value-word-spoken", word, meaning));
        } else {
            self.highlighted = None;
        }

        let is_scrolling = ui.input(|input| input.pointer.is_decidedly_dragging());
        let is_under_pointer = |row| is_pointed_at(row, list.response.has_focus()) && !is_scrolling;
        let clicked = rows.iter().position(Response::clicked);
        let pointed_at = rows.iter().position(is_under_pointer);
        self.highlighted = clicked.or(pointed_at).or(self.highlighted);
        let Some(choice) = self.highlighted.map(|index| &choices[index]) else {
            return Pick::Original;
        };
        let value = if is_written(choice, site) {
            site.original().to_owned()
        } else {
            choice.word.clone()
        };
        if clicked.is_some() || presses.has_enter {
            Pick::Choose(value)
        } else {
            Pick::Try(value)
        }
    }

    fn rows(&self, ui: &mut Ui, site: &Site) -> Vec<Response> {
        let has_focus = ui.memory(|memory| memory.has_focus(ui.unique_id()));
        let mut rows = Vec::new();
        for (index, choice) in site.literal.choices().iter().enumerate() {
            let is_highlighted = self.highlighted == Some(index);
            let builder = UiBuilder::new().sense(Sense::CLICK);
            let draw = |ui: &mut Ui| row(ui, choice, is_highlighted, is_written(choice, site));
            let row = ui.scope_builder(builder, draw).response;
            access::identify_option(&row, &choice.word, &choice.meaning, is_highlighted);
            if is_highlighted && has_focus {
                let outline = (2.0, theme::colors().gold);
                ui.painter()
                    .rect_stroke(row.rect, 5, outline, StrokeKind::Inside);
                if !row.hovered() {
                    row.scroll_to_me_animation(None, ScrollAnimation::none());
                }
            }
            rows.push(row);
        }
        rows
    }
}

fn is_written(choice: &WordChoice, site: &Site) -> bool {
    choice.word == site.original().replace('\'', "\"")
}

/// A meaning may start with the word, which has just been shown or said.
fn without_word<'a>(meaning: &'a str, word: &str) -> &'a str {
    let rest = meaning.strip_prefix(&format!("`{word}` "));
    rest.unwrap_or(meaning)
}

fn row(ui: &mut Ui, choice: &WordChoice, is_highlighted: bool, is_written: bool) {
    let mut frame = Frame::new().inner_margin(5).corner_radius(5);
    if is_highlighted {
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
        let meaning = without_word(&choice.meaning, &choice.word);
        if !meaning.is_empty() {
            ui.label(prose(meaning, 14.0));
        }
    });
}
