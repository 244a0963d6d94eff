//! The card on which the rules tell the player something, or ask them to choose.

use egui::{Id, RichText, ScrollArea, Ui, vec2};

use super::{Panel, State};
use crate::game::Prompt;
use crate::language::tr;
use crate::limits;
use crate::text::harmless;
use crate::window::focus::Focus;
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::{
    card, identify_key_switch, is_first_click, keep_in_sight, key_switch,
};

const WIDEST: f32 = 440.0;
const NARROWEST: f32 = 280.0;
const CHOICE_HEIGHT: f32 = 34.0;
/// Only the first nine choices have a digit.
const DIGITS: usize = 9;

/// The card of the open prompt.
pub struct PromptCard<'a> {
    pub prompt: &'a Prompt,
    /// The width of what it lies on.
    pub room: f32,
}

impl Panel for PromptCard<'_> {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let screen = ui.ctx().content_rect().size();
        let width = (self.room - 60.0)
            .clamp(NARROWEST, WIDEST)
            .min(screen.x - 50.0);
        let frame = card().fill(theme::colors().backdrop.gamma_multiply(0.96));
        let mut choice = None;
        frame.stroke((1.5, theme::colors().gold)).show(ui, |ui| {
            ui.set_width(width);
            let tallest = screen.y - 60.0;
            let scroll = ScrollArea::vertical().id_salt(&self.prompt.text);
            scroll
                .max_height(tallest)
                .min_scrolled_height(tallest)
                .show(ui, |ui| {
                    let text = state.frame.view.phrases.translate(&self.prompt.text);
                    ui.label(RichText::new(harmless(&text.to_string())).size(20.0));
                    ui.add_space(2.0);
                    choice = self.buttons(ui, state);
                });
        });
        Vec::from_iter(choice.map(|choice| Intent::Answer(self.prompt.ticket, choice)))
    }
}

impl PromptCard<'_> {
    /// Returns the position of the one that was clicked.
    fn buttons(&self, ui: &mut Ui, state: &State) -> Option<usize> {
        let names_keys = state.screen(ui.ctx()).names_keys() && state.focus == Focus::Game;
        if !self.prompt.has_choices() {
            let key = if names_keys {
                tr!("prompt-enter-key")
            } else {
                String::new()
            };
            return button(ui, &key, &tr!("prompt-next"), false).then_some(0);
        }
        let highlighted = state.highlight.position_in(self.prompt);
        let mut clicked = None;
        for (position, choice) in self.prompt.choices.iter().enumerate() {
            let has_digit = names_keys && position < DIGITS;
            let key = if has_digit {
                (position + 1).to_string()
            } else {
                String::new()
            };
            if button(
                ui,
                &key,
                &state.frame.view.shown(choice, limits::TEXT).to_string(),
                position == highlighted && (names_keys || position > 0),
            ) {
                clicked = Some(position);
            }
        }
        clicked
    }
}

/// The second half of a double click would land on the next prompt, so it does not count.
fn button(ui: &mut Ui, key: &str, label: &str, is_highlighted: bool) -> bool {
    let size = vec2(
        ui.available_width(),
        CHOICE_HEIGHT.max(ui.spacing().interact_size.y),
    );
    let response = ui.add(key_switch(key, label, is_highlighted).min_size(size).wrap());
    identify_key_switch(&response, key, label);
    keep_in_sight(&response);
    let last_highlighted = Id::unique("highlighted choice");
    if is_highlighted && ui.data(|data| data.get_temp(last_highlighted)) != Some(response.id) {
        ui.data_mut(|data| data.insert_temp(last_highlighted, response.id));
        response.scroll_to_me(None);
    }
    is_first_click(&response)
}
