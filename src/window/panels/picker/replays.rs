//! The tab of kept replays.

use std::path::Path;

use egui::{Button, Response, RichText, Ui, vec2};

use super::delete_question::DeleteQuestion;
use crate::language::tr;
use crate::window::intent::{GamesIntent, Intent, OpenIntent};
use crate::window::panels::choice_card::{ChoiceCard, follow_arrows};
use crate::window::panels::{State, words};
use crate::window::theme;
use crate::window::widgets::{caption, focus_if_none, name_in_row, text_width};
use crate::workspace::replays;

const MIN_BUTTON_WIDTH: f32 = 96.0;
const BUTTON_TEXT: f32 = 14.0;
const MIN_NAME_WIDTH: f32 = 200.0;

pub fn show(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let kept = &state.workspace.library().replays;
    let mut intents = Vec::new();
    ui.horizontal_wrapped(|ui| {
        if ui.button(tr!("button-open-file")).clicked() {
            intents.push(OpenIntent::PickFiles.into());
        }
        if state.capabilities.has_folders()
            && !kept.is_empty()
            && ui.button(tr!("button-show-folder")).clicked()
        {
            let folder = replays::folder(state.workspace.store());
            intents.push(GamesIntent::ShowFolder(folder).into());
        }
    });
    if kept.is_empty() {
        ui.label(caption(tr!("picker-no-replays")));
    }
    let button_width = button_width(ui);
    let mut rows = Vec::new();
    for replay in kept {
        let card = ChoiceCard {
            name: &replays::name_of(&replay.path),
            sentence: &words::age(replay.changed, state.today()),
            ..ChoiceCard::default()
        };
        let room = ui.available_width() - 4.0;
        let beside = room - 3.0 * (button_width + ui.spacing().item_spacing.x);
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
            intents.extend(buttons(ui, &replay.path, button_width, &mut row));
            rows.push(row);
        });
    }
    follow_arrows(ui, &rows);
    intents
}

/// The buttons have one width whatever they say, so that none moves when a deletion is asked about.
fn button_width(ui: &Ui) -> f32 {
    let labels = [
        tr!("button-save-gif"),
        tr!("button-download"),
        tr!("button-delete"),
        tr!("picker-replay-delete-yes"),
        tr!("picker-replay-delete-no"),
    ];
    let widths = labels.map(|label| text_width(ui.painter(), &label, BUTTON_TEXT) + 8.0);
    widths.into_iter().fold(MIN_BUTTON_WIDTH, f32::max)
}

/// Adds each button to `row`.
fn buttons(ui: &mut Ui, replay: &Path, width: f32, row: &mut Vec<Response>) -> Option<Intent> {
    let question = DeleteQuestion::about(ui, replay);
    let second = if question.is_open {
        let sure = RichText::new(tr!("picker-replay-delete-yes")).color(theme::colors().red);
        (sure, GamesIntent::DeleteReplay(replay.to_owned()).into())
    } else {
        (
            tr!("button-download").into(),
            Intent::DownloadReplay(replay.to_owned()),
        )
    };
    ui.spacing_mut().button_padding.x = 2.0;
    let width = width.min((ui.max_rect().width() - 20.0) / 3.0);
    let name = replays::name_of(replay);
    let mut add = |label: RichText| {
        let words = label.text().to_owned();
        let button = ui.add(Button::new(label.size(BUTTON_TEXT)).min_size(vec2(width, 44.0)));
        name_in_row(&button, &words, &name);
        row.push(button.clone());
        button
    };
    let mut chosen = None;
    for (label, intent) in [
        (
            tr!("button-save-gif").into(),
            Intent::SaveGif(Some(replay.to_owned())),
        ),
        second,
    ] {
        if add(label).clicked() {
            chosen = Some(intent);
        }
    }
    let ask = add(if question.is_open {
        tr!("picker-replay-delete-no")
    } else {
        tr!("button-delete")
    }
    .into());
    question.follow(ui, &ask);
    chosen
}
