//! The tab of kept replays.

use std::path::Path;

use egui::{Button, Response, RichText, Ui, vec2};

use super::delete_question::DeleteQuestion;
use crate::window::intent::{GamesIntent, Intent, OpenIntent};
use crate::window::panels::choice_card::{ChoiceCard, follow_arrows};
use crate::window::panels::{State, words};
use crate::window::theme;
use crate::window::widgets::{caption, focus_if_none};
use crate::workspace::replays;

const BUTTON_WIDTH: f32 = 96.0;
const MIN_NAME_WIDTH: f32 = 200.0;

pub fn show(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let kept = &state.workspace.library().replays;
    let mut intents = Vec::new();
    ui.horizontal_wrapped(|ui| {
        if ui.button("Open a file").clicked() {
            intents.push(OpenIntent::PickFiles.into());
        }
        if state.capabilities.has_folders()
            && !kept.is_empty()
            && ui.button("Show the folder").clicked()
        {
            let folder = replays::folder(state.workspace.store());
            intents.push(GamesIntent::ShowFolder(folder).into());
        }
    });
    if kept.is_empty() {
        ui.label(caption(
            "There are no replays yet. At the end of a game, choose Keep replay.",
        ));
    }
    let mut rows = Vec::new();
    for replay in kept {
        let card = ChoiceCard {
            name: &replays::name_of(&replay.path),
            sentence: &words::age(replay.changed, state.today()),
            ..ChoiceCard::default()
        };
        let room = ui.available_width() - 4.0;
        let beside = room - 3.0 * (BUTTON_WIDTH + ui.spacing().item_spacing.x);
        // On a narrow screen the buttons go under the name.
        let width = if beside < MIN_NAME_WIDTH {
            room
        } else {
            beside
        };
        ui.horizontal_wrapped(|ui| {
            let (card, _) = card.show(ui, width);
            focus_if_none(&card);
            if card.clicked() {
                intents.push(OpenIntent::Replay(replay.path.clone()).into());
            }
            let mut row = vec![card];
            intents.extend(buttons(ui, &replay.path, &mut row));
            rows.push(row);
        });
    }
    follow_arrows(ui, &rows);
    intents
}

/// Adds each button to `row`.
fn buttons(ui: &mut Ui, replay: &Path, row: &mut Vec<Response>) -> Option<Intent> {
    let question = DeleteQuestion::about(ui, replay);
    let second = if question.is_open {
        let sure = RichText::new("Delete it").color(theme::colors().red);
        (sure, GamesIntent::DeleteReplay(replay.to_owned()).into())
    } else {
        ("Download".into(), Intent::DownloadReplay(replay.to_owned()))
    };
    ui.spacing_mut().button_padding.x = 2.0;
    let width = BUTTON_WIDTH.min((ui.max_rect().width() - 20.0) / 3.0);
    let mut add = |label: RichText| {
        let button = ui.add(Button::new(label.size(14.0)).min_size(vec2(width, 44.0)));
        row.push(button.clone());
        button
    };
    let mut chosen = None;
    for (label, intent) in [
        (
            "Save a GIF".into(),
            Intent::SaveGif(Some(replay.to_owned())),
        ),
        second,
    ] {
        if add(label).clicked() {
            chosen = Some(intent);
        }
    }
    let ask = add(if question.is_open {
        "Keep it"
    } else {
        "Delete"
    }
    .into());
    question.follow(ui, &ask);
    chosen
}
