//! The last few lines that the script printed.

use egui::{Label, RichText, Ui};

use super::{Panel, State};
use crate::window::intent::Intent;
use crate::window::widgets::caption;

/// The panel with the last few lines that the script printed.
pub struct Printed;

impl Panel for Printed {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let lines: Vec<&str> = state.messages.printed().collect();
        if !lines.is_empty() {
            let text = RichText::new(lines.join("\n")).monospace();
            ui.label(caption("Printed"));
            ui.add(Label::new(text.size(16.0)).wrap());
        }
        Vec::new()
    }
}
