//! The message for the score, what the script shows with `game:show`, and the mods that are on.

use egui::{RichText, Ui};

use super::start::is_first_screen;
use super::{Panel, State, mod_menu, verdict};
use crate::language::{Message, tr};
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::caption;

/// The panel with the message for the score, the values from `game:show`, and the mods that are on.
pub struct Gauges;

impl Panel for Gauges {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let view = &state.frame.view;
        if let Some(message) = view.message.as_ref().filter(|_| shows_message(state)) {
            let message = RichText::new(view.shown(message, 200).to_string());
            ui.label(message.size(20.0).color(theme::colors().gold));
        }
        for (label, value) in &view.gauges {
            ui.horizontal_wrapped(|ui| {
                ui.label(
                    RichText::new(view.shown(label, 60).to_string()).color(theme::colors().faint),
                );
                ui.label(RichText::new(view.shown(value, 100).to_string()).size(20.0));
            });
        }
        let mods = Vec::from_iter(state.frame.good.mods().map(mod_menu::name_of));
        // A daily game's own card has them.
        if !mods.is_empty() && (view.day.is_none() || state.is_teaching) {
            ui.label(caption(tr!("figure-mods", mods = Message::list(mods))));
        }
        Vec::new()
    }
}

/// A player is not told it before the game, and the verdict has it afterwards.
fn shows_message(state: &State) -> bool {
    state.is_teaching || !(is_first_screen(state) || verdict::is_due(state))
}
