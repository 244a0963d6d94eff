//! Offers a download when a write has failed. It stays until it is answered.

use egui::{RichText, Ui};

use super::{Panel, State, words};
use crate::language::tr;
use crate::window::intent::{Intent, ShareIntent};
use crate::window::theme;
use crate::window::widgets::card;

/// The card that offers a download when a write has failed.
pub struct StorageWarning;

impl Panel for StorageWarning {
    fn show(&mut self, ui: &mut Ui, _: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        card().stroke((2.0, theme::colors().red)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_wrapped(|ui| {
                ui.label(RichText::new(words::STORAGE_WARNING.to_string()).size(16.0));
                if ui.button(tr!("button-download")).clicked() {
                    intents.push(Intent::Share(ShareIntent::Download));
                }
                if ui.button(tr!("storage-card-not-now")).clicked() {
                    intents.push(Intent::DismissStorageWarning);
                }
            });
        });
        intents
    }
}
