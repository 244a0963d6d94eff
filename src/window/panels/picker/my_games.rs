//! The tab of the user's own games, and all that can be done to one.

use std::path::PathBuf;

use egui::{Button, RichText, Ui, vec2};

use super::cards::{self, PreviewCards, PreviewSubject};
use super::delete_question::DeleteQuestion;
use crate::language::tr;
use crate::text::one_line;
use crate::window::dialog::NamePrompt;
use crate::window::intent::{GamesIntent, Intent, OpenIntent};
use crate::window::panels::choice_card::{ChoiceCard, follow_arrows};
use crate::window::panels::{State, words};
use crate::window::theme;
use crate::window::widgets::{
    caption, columns_that_fit, focus_if_none, identify_heading, keep_in_sight, name_in_row,
    text_width,
};
use crate::workspace::games::{self, OwnGame};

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
            ui.label(caption(tr!("picker-may-be-erased")).color(theme::colors().gold));
        }
        intents.extend(undo(ui, state));
        intents.extend(self.grid(ui, state, cards));
        intents
    }

    fn buttons(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let library = state.workspace.library();
        let mut offers: Vec<(String, Intent)> = vec![
            (
                tr!("picker-new-game"),
                GamesIntent::AskForName(NamePrompt::NewGame).into(),
            ),
            (tr!("button-open-file"), OpenIntent::PickFiles.into()),
            (tr!("picker-paste-link"), OpenIntent::PasteLink.into()),
        ];
        if !library.games.is_empty() {
            offers.push((tr!("picker-download-all"), Intent::DownloadAllGames));
        }
        if let Some(own) = state.workspace.own_files() {
            let label = tr!(
                "picker-back-to-game",
                name = one_line(&games::name_of(own), 24)
            );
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
            if count > 0 && ui.button(tr!("picker-deleted", count)).clicked() {
                *self = Self::Deleted;
            }
        });
        if library.games.is_empty() {
            ui.label(caption(tr!("picker-no-games")));
        }
        intents
    }

    fn grid(&mut self, ui: &mut Ui, state: &State, cards: &mut PreviewCards) -> Vec<Intent> {
        let more_label = tr!("picker-more");
        let more_width = (text_width(ui.painter(), &more_label, 14.0) + 8.0).max(56.0);
        let mut intents = Vec::new();
        let mut rows = Vec::new();
        let (columns, width) = columns_that_fit(ui, cards::MIN_WIDTH + more_width);
        for row in state.workspace.library().games.chunks(columns) {
            let mut buttons = Vec::new();
            ui.horizontal_top(|ui| {
                for game in row {
                    let words = ChoiceCard {
                        name: &game.name(),
                        sentence: &words::age(game.changed, state.today()),
                        ..ChoiceCard::default()
                    };
                    let width = width - more_width - ui.spacing().item_spacing.x;
                    let card = cards.show(ui, width, &PreviewSubject::Own(game.main()), words);
                    focus_if_none(&card);
                    if card.clicked() {
                        intents.push(OpenIntent::Path(game.folder.clone()).into());
                    }
                    ui.spacing_mut().button_padding.x = 2.0;
                    let more = ui.add_sized(
                        vec2(more_width, card.rect.height()),
                        Button::new(caption(&more_label)),
                    );
                    name_in_row(&more, &more_label, &one_line(&game.name(), 200));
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
        let mut offers: Vec<(String, Intent)> = vec![
            (tr!("button-play"), OpenIntent::Path(folder()).into()),
            (
                tr!("button-rename"),
                GamesIntent::AskForName(NamePrompt::Game(folder())).into(),
            ),
            (tr!("picker-copy"), GamesIntent::Copy(folder()).into()),
            (tr!("button-delete"), GamesIntent::Delete(folder()).into()),
        ];
        if state.capabilities.has_folders() {
            offers.push((
                tr!("button-show-folder"),
                GamesIntent::ShowFolder(folder()).into(),
            ));
        }
        let name = one_line(&game.name(), 200);
        identify_heading(&ui.heading(&name), &name, 2);
        let size = vec2(ui.available_width().min(340.0), 44.0);
        let mut intents = Vec::new();
        for (label, intent) in offers {
            let button = ui.add_sized(size, Button::new(label));
            focus_if_none(&button);
            if button.clicked() {
                intents.push(intent);
            }
        }
        if ui
            .add_sized(size, Button::new(tr!("button-back")))
            .clicked()
            || !intents.is_empty()
        {
            *self = Self::All;
        }
        intents
    }

    fn deleted(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        let back = ui.button(tr!("button-back"));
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
    let name = one_line(&game.name(), 200);
    ui.label(&name);
    ui.horizontal_wrapped(|ui| {
        let mut button = |label: RichText| {
            let words = label.text().to_owned();
            let button = ui.button(label);
            name_in_row(&button, &words, &name);
            button
        };
        if button(tr!("picker-bring-back").into()).clicked() {
            intent = Some(GamesIntent::BringBack(game.folder.clone()).into());
        }
        let label = if is_asked {
            tr!("picker-delete-no")
        } else {
            tr!("picker-delete-for-good")
        };
        let ask = button(label.into());
        let sure = RichText::new(tr!("picker-delete-yes")).color(theme::colors().red);
        if is_asked && button(sure).clicked() {
            intent = Some(GamesIntent::DeleteForGood(game.folder.clone()).into());
        }
        question.follow(ui, &ask);
    });
    intent
}

fn undo(ui: &mut Ui, state: &State) -> Option<Intent> {
    let deleted = state.dialogs.just_deleted.as_ref()?;
    let sentence = tr!(
        "picker-just-deleted",
        name = one_line(&games::file_name(deleted), 60)
    );
    let row = ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(sentence).color(theme::colors().gold));
        ui.button(tr!("button-undo")).clicked()
    });
    row.inner
        .then(|| GamesIntent::BringBack(deleted.clone()).into())
}
