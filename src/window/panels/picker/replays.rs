//! The tab of kept replays.

use egui::{Button, Ui, vec2};

use crate::window::intent::{GamesIntent, Intent, OpenIntent};
use crate::window::panels::{State, words};
use crate::window::widgets::{ROW_HEIGHT, caption, focus_if_none, keep_in_sight, row_button};
use crate::workspace::replays;

const DOWNLOAD_WIDTH: f32 = 100.0;

pub fn show(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let kept = &state.workspace.shelf().replays;
    let mut intents = Vec::new();
    ui.horizontal_wrapped(|ui| {
        if ui.button("Open a file").clicked() {
            intents.push(OpenIntent::PickFiles.into());
        }
        if state.abilities.has_folders()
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
            let width = ui.available_width() - DOWNLOAD_WIDTH - 12.0;
            let row = row_button(ui, width, &name, &age);
            focus_if_none(&row);
            keep_in_sight(&row);
            if row.clicked() {
                intents.push(OpenIntent::Replay(replay.path.clone()).into());
            }
            let download = Button::new("Download");
            if ui
                .add_sized(vec2(DOWNLOAD_WIDTH, ROW_HEIGHT), download)
                .clicked()
            {
                intents.push(Intent::DownloadReplay(replay.path.clone()));
            }
        });
    }
    intents
}
