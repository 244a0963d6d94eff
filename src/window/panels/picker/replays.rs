//! The tab of kept replays.

use std::path::Path;

use egui::{Button, Id, RichText, Ui, vec2};

use crate::window::intent::{GamesIntent, Intent, OpenIntent};
use crate::window::panels::{State, words};
use crate::window::theme;
use crate::window::widgets::{ROW_HEIGHT, caption, focus_if_none, keep_in_sight, row_button};
use crate::workspace::replays;

const BUTTON_WIDTH: f32 = 96.0;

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
    for replay in kept {
        let name = replay
            .path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let age = words::age(replay.changed, state.today());
        ui.horizontal(|ui| {
            let width = ui.available_width() - 2.0 * BUTTON_WIDTH - 20.0;
            let row = row_button(ui, width, &name, &age);
            focus_if_none(&row);
            keep_in_sight(&row);
            if row.clicked() {
                intents.push(OpenIntent::Replay(replay.path.clone()).into());
            }
            intents.extend(buttons(ui, &replay.path));
        });
    }
    intents
}

/// Deleting cannot be undone, so it takes two clicks, on different buttons.
fn buttons(ui: &mut Ui, replay: &Path) -> Option<Intent> {
    let asked = Id::unique(("delete replay", replay));
    let is_asked = ui.data(|data| data.get_temp(asked)).unwrap_or(false);
    let (label, intent) = if is_asked {
        let sure = RichText::new("Delete it").color(theme::colors().red);
        (sure, GamesIntent::DeleteReplay(replay.to_owned()).into())
    } else {
        (
            RichText::new("Download"),
            Intent::DownloadReplay(replay.to_owned()),
        )
    };
    let size = vec2(BUTTON_WIDTH, ROW_HEIGHT);
    let is_chosen = ui.add_sized(size, Button::new(label)).clicked();
    let ask = ui.add_sized(
        size,
        Button::new(if is_asked { "Keep it" } else { "Delete" }),
    );
    let stays_asked = !is_chosen && is_asked != ask.clicked();
    ui.data_mut(|data| data.insert_temp(asked, stays_asked));
    is_chosen.then_some(intent)
}
