//! The message for the score, what the script shows with `game:show`, and the mods that are on.

use egui::{RichText, Ui};

use super::{Panel, State};
use crate::source::builtin::{self, BuiltInKind};
use crate::text::one_line;
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::caption;

/// The panel with the message for the score, the values from `game:show`, and the mods that are on.
pub struct Gauges;

impl Panel for Gauges {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let view = &state.frame.view;
        if let Some(message) = &view.message {
            let message = RichText::new(one_line(message, 200));
            ui.label(message.size(20.0).color(theme::colors().gold));
        }
        for (label, value) in &view.gauges {
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(one_line(label, 60)).color(theme::colors().faint));
                ui.label(RichText::new(one_line(value, 100)).size(20.0));
            });
        }
        let mods: Vec<&str> = builtin::of_kind(BuiltInKind::Mod)
            .map(|script| script.name)
            .filter(|name| state.frame.good.has_mod(name))
            .collect();
        if !mods.is_empty() {
            ui.label(caption(format!("Mods: {}", mods.join(", "))));
        }
        Vec::new()
    }
}
