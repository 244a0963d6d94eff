//! Asks for the name of a game or a file.

use egui::text::{CCursor, CCursorRange};
use egui::{Id, Key, TextEdit, Ui};

use super::news_card::NewsCard;
use super::{Panel, State};
use crate::language::tr;
use crate::window::dialog::NamePrompt;
use crate::window::intent::{GamesIntent, Intent};
use crate::window::keys::Action;
use crate::window::widgets::{caption, field_frame, focus_if_none, menu_title, switch};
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
            .frame(field_frame(10, 10))
            .desired_width(f32::INFINITY);
        let field = ui.add(field).accessible_name(tr!("name-dialog-field"));
        focus_if_none(&field);
        field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

impl Panel for NameDialog {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let (heading, answer, suggestion) = match &state.dialogs.naming {
            Some(NamePrompt::NewGame) => (
                tr!("name-dialog-new-game"),
                tr!("name-dialog-make"),
                free_name(state),
            ),
            Some(NamePrompt::Game(folder)) => (
                tr!("name-dialog-rename-game"),
                tr!("button-rename"),
                games::file_name(folder),
            ),
            Some(NamePrompt::NewFile) => (
                tr!("name-dialog-new-file"),
                tr!("name-dialog-make"),
                String::new(),
            ),
            Some(NamePrompt::Author { .. } | NamePrompt::Card(_)) | None => return Vec::new(),
        };
        ui.spacing_mut().item_spacing.y = 10.0;
        menu_title(ui, &heading);
        let has_entered = self.name.show(ui, &suggestion);

        let mut intents = Vec::new();
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        ui.horizontal_wrapped(|ui| {
            if ui.add(switch(answer, true)).clicked() || has_entered {
                intents.push(GamesIntent::GiveName(self.name.text()).into());
            }
            intents.extend(state.key_button(ui, Action::Escape, &tr!("button-cancel")));
        });
        if state.dialogs.naming == Some(NamePrompt::NewFile) {
            ui.label(caption(tr!("name-dialog-for-teachers")));
            if ui.button(tr!("name-dialog-write-tasks")).clicked() {
                intents.push(GamesIntent::EditGoals.into());
            }
        }
        intents
    }
}

fn free_name(state: &State) -> String {
    let games = &state.workspace.library().games;
    let is_free = |name: &String| games.iter().all(|game| game.name() != *name);
    let numbered = (2_usize..).map(|number| tr!("name-dialog-my-game-numbered", number));
    let mut names = std::iter::once(tr!("name-dialog-my-game")).chain(numbered);
    names.find(is_free).unwrap_or_default()
}

/// Selects the suggestion, so that typing replaces it.
fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut field = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let all = CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()));
    field.cursor.set_char_range(Some(all));
    field.store(ui.ctx(), id);
}
