//! Says that a replay no longer plays as it was recorded.

use egui::{RichText, Ui};

use super::{Panel, State};
use crate::language::tr;
use crate::window::intent::Intent;
use crate::window::theme;
use crate::window::widgets::card;

/// The card that says that a replay no longer plays as it was recorded.
pub struct ReplayCard;

impl Panel for ReplayCard {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        if let Some(step) = state.frame.differs_from {
            let sentence = tr!("replay-card-differs", step);
            card().stroke((1.5, theme::colors().gold)).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.label(RichText::new(sentence).size(15.0));
            });
        }
        Vec::new()
    }
}
