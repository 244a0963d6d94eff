//! The script's variables, with their values in the step on screen.

use egui::{Label, RichText, Ui};

use super::{Panel, State, asking};
use crate::engine::why::Subject;
use crate::language::tr;
use crate::window::intent::Intent;
use crate::window::widgets::caption;

/// The panel that lists the script's variables, with their values in the step on screen.
pub struct Variables;

impl Panel for Variables {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let variables = &state.frame.view.variables;
        let mut intents = Vec::new();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            if !variables.is_empty() {
                ui.label(caption(tr!("why-variables")));
            }
            for (name, value) in variables.iter() {
                let line = RichText::new(format!("{name} = {value}"));
                let label = ui.add(Label::new(line.monospace().size(16.0)).wrap());
                if asking::is_asked(ui, label.rect, &tr!("why-ask-variable", name)) {
                    intents.push(asking::about(Subject::Variable(name.clone())));
                }
            }
        });
        intents
    }
}
