//! Asks for the name of a game or a file.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Key, Margin, TextEdit, Ui};

use super::news_card::NewsCard;
use super::{Panel, State};
use crate::window::dialog::NamePrompt;
use crate::window::intent::{GamesIntent, Intent};
use crate::window::keys::Action;
use crate::window::theme;
use crate::window::widgets::{caption, focus_if_none, switch};
use crate::workspace::games;

/// The dialog that asks for the name of a game or a file.
#[derive(Default)]
pub struct NameDialog {
    name: NameInput,
}

/// A line to type a name in, which keeps the keyboard.
#[derive(Default)]
pub struct NameInput {
    /// `None` until it is first shown.
    text: Option<String>,
}

impl NameInput {
    pub fn text(&self) -> String {
        self.text.clone().unwrap_or_default()
    }

    /// Shows the field, and says whether Enter was pressed in it.
    pub fn show(&mut self, ui: &mut Ui, suggestion: &str) -> bool {
        let id = Id::unique("name field");
        let text = self.text.get_or_insert_with(|| {
            select_all(ui, id, suggestion);
            ui.memory_mut(|memory| memory.request_focus(id));
            suggestion.to_owned()
        });
        let field = TextEdit::singleline(text)
            .id(id)
            .return_key(None)
            .margin(Margin::same(10))
            .background_color(theme::colors().backdrop)
            .desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name("Name");
        focus_if_none(&field);
        field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

impl Panel for NameDialog {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let (heading, answer, suggestion) = match &state.dialogs.naming {
            Some(NamePrompt::NewGame) => ("Name your new game", "Make it", free_name(state)),
            Some(NamePrompt::Game(folder)) => {
                ("Rename the game", "Rename", games::file_name(folder))
            }
            Some(NamePrompt::NewFile) => ("Name the new file", "Make it", String::new()),
            Some(NamePrompt::Author { .. } | NamePrompt::Card(_)) | None => return Vec::new(),
        };
        ui.spacing_mut().item_spacing.y = 10.0;
        ui.heading(heading);
        let has_entered = self.name.show(ui, &suggestion);

        let mut intents = Vec::new();
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        ui.horizontal(|ui| {
            if ui.add(switch(answer, true)).clicked() || has_entered {
                intents.push(GamesIntent::GiveName(self.name.text()).into());
            }
            intents.extend(state.key_button(ui, Action::Escape, "Cancel"));
        });
        if state.dialogs.naming == Some(NamePrompt::NewFile) {
            ui.label(caption("For teachers: homework that ticks itself."));
            if ui.button("Write this game's tasks").clicked() {
                intents.push(GamesIntent::EditGoals.into());
            }
        }
        intents
    }
}

fn free_name(state: &State) -> String {
    let games = &state.workspace.library().games;
    let is_free = |name: &String| games.iter().all(|game| game.name() != *name);
    let numbered = (2..).map(|number| format!("My game {number}"));
    let mut names = std::iter::once("My game".to_owned()).chain(numbered);
    names.find(is_free).unwrap_or_default()
}

/// Selects the suggestion, so that typing replaces it.
fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut field = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    field.cursor.set_char_range(Some(all));
    field.store(ui.ctx(), id);
}
