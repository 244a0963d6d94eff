//! Asks a pupil for their name, and offers their work as a file or a link.

use egui::{Button, ScrollArea, Ui, vec2};

use super::name_dialog::NameInput;
use super::news_card::NewsCard;
use super::{Panel, State, words};
use crate::window::dialog::NamePrompt;
use crate::window::intent::{HandInIntent, Intent};
use crate::window::widgets::{caption, switch};

/// The form in which a pupil types their name and hands in their work. It starts empty each time,
/// since the next pupil may have the same computer.
#[derive(Default)]
pub struct HandInForm {
    name: NameInput,
}

impl Panel for HandInForm {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::from_iter(state.menu_heading(ui, "Hand in"));
        ScrollArea::vertical().show(ui, |ui| intents.extend(self.form(ui, state)));
        intents
    }
}

impl HandInForm {
    fn form(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        ui.spacing_mut().item_spacing.y = 8.0;
        if let Some(marks) = state.tasks.marks() {
            let is_broken = marks.problem().is_some();
            let mistake = if is_broken {
                " Your code has a mistake in it."
            } else {
                ""
            };
            ui.label(format!(
                "You have done {} tasks.{mistake}",
                words::tally(marks)
            ));
        }
        ui.label(caption("Your first and last name"));
        let has_entered = self.name.show(ui, "");
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        let size = vec2(ui.available_width(), 44.0);
        if ui
            .add_sized(size, switch("Download a file", true))
            .clicked()
            || has_entered
        {
            intents.push(HandInIntent::File(self.name.text()).into());
        }
        if ui.add_sized(size, Button::new("Copy a link")).clicked() {
            intents.push(HandInIntent::Link(self.name.text()).into());
        }
        ui.label(caption(match state.dialogs.naming {
            Some(NamePrompt::Author { is_link_short: true }) => "Give your teacher the file or the link. Both have your name in them.",
            _ => "Give your teacher the file. The link is too long for some sites, such as Google Classroom.",
        }));
        intents
    }
}
