//! Asks a pupil for their name, and offers their work as a file or a link.

use egui::{Button, ScrollArea, Ui, vec2};

use super::name_dialog::NameInput;
use super::news_card::NewsCard;
use super::{Panel, State};
use crate::language::{message, tr};
use crate::window::dialog::NamePrompt;
use crate::window::intent::{HandInIntent, Intent};
use crate::window::widgets::{caption, scroll_with_focus, switch};

/// The form in which a pupil types their name and hands in their work. It starts empty each time,
/// since the next pupil may have the same computer.
#[derive(Default)]
pub struct HandInForm {
    name: NameInput,
}

impl Panel for HandInForm {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::from_iter(state.menu_heading(ui, &tr!("button-hand-in")));
        scroll_with_focus(ui, ScrollArea::vertical(), |ui| {
            intents.extend(self.form(ui, state))
        });
        intents
    }
}

impl HandInForm {
    fn form(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        ui.spacing_mut().item_spacing.y = 8.0;
        if let Some(marks) = state.tasks.marks() {
            let mut progress = message!(
                "hand-in-form-progress",
                met = marks.count_met(),
                total = marks.0.len()
            );
            if marks.problem().is_some() {
                progress = progress.then(message!("hand-in-form-mistake"));
            }
            ui.label(&progress);
        }
        ui.label(caption(tr!("hand-in-form-name")));
        let has_entered = self.name.show(ui, "");
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        let size = vec2(ui.available_width(), 44.0);
        if ui
            .add_sized(size, switch(tr!("hand-in-form-download"), true))
            .clicked()
            || has_entered
        {
            intents.push(HandInIntent::File(self.name.text()).into());
        }
        if ui
            .add_sized(size, Button::new(tr!("button-copy-link")))
            .clicked()
        {
            intents.push(HandInIntent::Link(self.name.text()).into());
        }
        ui.label(caption(match state.dialogs.naming {
            Some(NamePrompt::Author {
                is_link_short: true,
            }) => tr!("hand-in-form-file-or-link"),
            _ => tr!("hand-in-form-file-only"),
        }));
        intents
    }
}
