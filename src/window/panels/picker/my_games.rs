//! The tab of the user's own games, and all that can be done to one.

use std::path::PathBuf;

use egui::{Button, RichText, Ui, vec2};

use super::cards::{self, PreviewCards, PreviewSubject};
use super::delete_question::DeleteQuestion;
use crate::text::one_line;
use crate::window::dialog::NamePrompt;
use crate::window::intent::{GamesIntent, Intent, OpenIntent};
use crate::window::panels::choice_card::{ChoiceCard, follow_arrows};
use crate::window::panels::{State, words};
use crate::window::theme;
use crate::window::widgets::{caption, columns_that_fit, focus_if_none, keep_in_sight};
use crate::workspace::games::{self, OwnGame};

const MAY_BE_ERASED: &str =
    "This browser may erase your games if you stay away for a week. Download all keeps them safe.";

/// The picker's tab of the user's own games, as the page of it that is on show.
#[derive(Default)]
pub enum MyGames {
    #[default]
    All,
    /// What can be done to the game in this folder.
    One(PathBuf),
    Deleted,
}

impl MyGames {
    pub fn show(&mut self, ui: &mut Ui, state: &State, cards: &mut PreviewCards) -> Vec<Intent> {
        let library = state.workspace.library();
        let chosen = match self {
            Self::One(folder) => library.games.iter().find(|game| game.folder == *folder),
            Self::All | Self::Deleted => None,
        };
        if let Some(game) = chosen {
            return self.one(ui, state, game);
        }
        if matches!(self, Self::Deleted) && !library.deleted.is_empty() {
            return self.deleted(ui, state);
        }
        *self = Self::All;
        let mut intents = self.buttons(ui, state);
        if state.capabilities.may_erase_storage && !state.workspace.library().games.is_empty() {
            ui.label(caption(MAY_BE_ERASED).color(theme::colors().gold));
        }
        intents.extend(undo(ui, state));
        intents.extend(self.grid(ui, state, cards));
        intents
    }

    fn buttons(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let library = state.workspace.library();
        let mut offers: Vec<(String, Intent)> = vec![
            (
                "New game".into(),
                GamesIntent::AskForName(NamePrompt::NewGame).into(),
            ),
            ("Open a file".into(), OpenIntent::PickFiles.into()),
            ("Paste a link".into(), OpenIntent::PasteLink.into()),
        ];
        if !library.games.is_empty() {
            offers.push(("Download all".into(), Intent::DownloadAllGames));
        }
        if let Some(own) = state.workspace.own_files() {
            let label = format!("Back to {}", one_line(&games::name_of(own), 24));
            offers.push((label, Intent::PlayOwnRules));
        }
        let mut intents = Vec::new();
        ui.horizontal_wrapped(|ui| {
            for (label, intent) in offers {
                let button = ui.button(label);
                keep_in_sight(&button);
                if library.games.is_empty() {
                    focus_if_none(&button);
                }
                if button.clicked() {
                    intents.push(intent);
                }
            }
            let count = library.deleted.len();
            if count > 0 && ui.button(format!("Deleted ({count})")).clicked() {
                *self = Self::Deleted;
            }
        });
        if library.games.is_empty() {
            ui.label(caption(
                "You have no games yet. Make a new one, or edit any mode and save it.",
            ));
        }
        intents
    }

    fn grid(&mut self, ui: &mut Ui, state: &State, cards: &mut PreviewCards) -> Vec<Intent> {
        const MORE_WIDTH: f32 = 56.0;
        let mut intents = Vec::new();
        let mut rows = Vec::new();
        let (columns, width) = columns_that_fit(ui, cards::MIN_WIDTH + MORE_WIDTH);
        for row in state.workspace.library().games.chunks(columns) {
            let mut buttons = Vec::new();
            ui.horizontal_top(|ui| {
                for game in row {
                    let words = ChoiceCard {
                        name: &game.name(),
                        sentence: &words::age(game.changed, state.today()),
                        ..ChoiceCard::default()
                    };
                    let width = width - MORE_WIDTH - ui.spacing().item_spacing.x;
                    let card = cards.show(ui, width, &PreviewSubject::Own(game.main()), words);
                    focus_if_none(&card);
                    if card.clicked() {
                        intents.push(OpenIntent::Path(game.folder.clone()).into());
                    }
                    ui.spacing_mut().button_padding.x = 2.0;
                    let more = ui.add_sized(
                        vec2(MORE_WIDTH, card.rect.height()),
                        Button::new(caption("More…")),
                    );
                    keep_in_sight(&more);
                    if more.clicked() {
                        *self = Self::One(game.folder.clone());
                    }
                    buttons.extend([card, more]);
                }
            });
            rows.push(buttons);
        }
        follow_arrows(ui, &rows);
        intents
    }

    fn one(&mut self, ui: &mut Ui, state: &State, game: &OwnGame) -> Vec<Intent> {
        let folder = || game.folder.clone();
        let mut offers: Vec<(&str, Intent)> = vec![
            ("Play", OpenIntent::Path(folder()).into()),
            (
                "Rename",
                GamesIntent::AskForName(NamePrompt::Game(folder())).into(),
            ),
            ("Make a copy", GamesIntent::Copy(folder()).into()),
            ("Delete", GamesIntent::Delete(folder()).into()),
        ];
        if state.capabilities.has_folders() {
            offers.push(("Show the folder", GamesIntent::ShowFolder(folder()).into()));
        }
        ui.heading(one_line(&game.name(), 200));
        let size = vec2(ui.available_width().min(340.0), 44.0);
        let mut intents = Vec::new();
        for (label, intent) in offers {
            let button = ui.add_sized(size, Button::new(label));
            focus_if_none(&button);
            if button.clicked() {
                intents.push(intent);
            }
        }
        if ui.add_sized(size, Button::new("Back")).clicked() || !intents.is_empty() {
            *self = Self::All;
        }
        intents
    }

    fn deleted(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        let back = ui.button("Back");
        focus_if_none(&back);
        if back.clicked() {
            *self = Self::All;
        }
        for game in &state.workspace.library().deleted {
            ui.push_id(&game.folder, |ui| intents.extend(deleted_game(ui, game)));
        }
        intents
    }
}

/// Deleting for good takes two clicks, on different buttons.
fn deleted_game(ui: &mut Ui, game: &OwnGame) -> Option<Intent> {
    let mut intent = None;
    let question = DeleteQuestion::about(ui, &game.folder);
    let is_asked = question.is_open;
    ui.label(one_line(&game.name(), 200));
    ui.horizontal_wrapped(|ui| {
        if ui.button("Bring it back").clicked() {
            intent = Some(GamesIntent::BringBack(game.folder.clone()).into());
        }
        let ask = ui.button(if is_asked {
            "No, leave it here"
        } else {
            "Delete for good"
        });
        let sure = RichText::new("Yes, delete it").color(theme::colors().red);
        if is_asked && ui.button(sure).clicked() {
            intent = Some(GamesIntent::DeleteForGood(game.folder.clone()).into());
        }
        question.follow(ui, &ask);
    });
    intent
}

fn undo(ui: &mut Ui, state: &State) -> Option<Intent> {
    let deleted = state.dialogs.just_deleted.as_ref()?;
    let sentence = format!("“{}” is deleted.", one_line(&games::file_name(deleted), 60));
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(sentence).color(theme::colors().gold));
        ui.button("Undo").clicked()
    });
    row.inner
        .then(|| GamesIntent::BringBack(deleted.clone()).into())
}
