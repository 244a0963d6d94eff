//! A folder's files, to open one. It needs no dialog of the system's, which some machines lack.

use egui::{Label, ScrollArea, Ui};

use super::news_card::NewsCard;
use super::{Panel, State, words};
use crate::language::tr;
use crate::text::one_line;
use crate::window::intent::{Intent, OpenIntent};
use crate::window::widgets::{
    ROW_HEIGHT, caption, describe, focus_if_none, keep_in_sight, row_button, switch,
};
use crate::workspace::games;

const TALLEST: f32 = 420.0;

/// The menu that lists a folder's files, for the user to open one.
pub struct FileBrowser;

impl Panel for FileBrowser {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let listing = &state.dialogs.listing;
        let is_for_work = state.focus.is_on_wall() && state.wall.goals().is_some();
        let title = if is_for_work {
            tr!("file-browser-add-work")
        } else {
            tr!("button-open-file")
        };
        let mut intents = Vec::from_iter(state.menu_heading(ui, &title));
        ui.horizontal_wrapped(|ui| {
            if let Some(parent) = listing.folder.parent() {
                let up = ui.button(tr!("file-browser-up"));
                describe(&up, &tr!("file-browser-up-about"));
                if up.clicked() {
                    intents.push(OpenIntent::Browse(parent.to_owned()).into());
                }
            }
            if is_for_work && ui.add(switch(tr!("file-browser-mark-all"), true)).clicked() {
                intents.push(OpenIntent::Path(listing.folder.clone()).into());
            }
            let folder = one_line(&listing.folder.to_string_lossy(), 200);
            ui.add(Label::new(caption(folder)).truncate());
        });
        if state.messages.has_sentence() {
            intents.extend(NewsCard.show(ui, state));
        }
        let height = (ui.available_height() - 30.0).min(TALLEST);
        let scroll = ScrollArea::vertical()
            .id_salt(&listing.folder)
            .auto_shrink(false);
        let scroll = scroll.max_height(height).min_scrolled_height(height);
        scroll.show_rows(ui, ROW_HEIGHT, listing.entries.len(), |ui, rows| {
            if listing.entries.is_empty() {
                ui.label(tr!("file-browser-empty"));
            }
            for entry in &listing.entries[rows.start..rows.end.min(listing.entries.len())] {
                let path = entry.path.clone();
                let name = games::file_name(&path);
                let (note, intent) = if entry.is_folder {
                    (tr!("file-browser-folder"), OpenIntent::Browse(path))
                } else {
                    (
                        words::age(entry.changed, state.today()),
                        OpenIntent::Path(path),
                    )
                };
                let row = row_button(ui, ui.available_width(), &name, &note);
                focus_if_none(&row);
                keep_in_sight(&row);
                if row.clicked() {
                    intents.push(intent.into());
                }
            }
        });
        ui.label(caption(tr!("file-browser-drop")));
        intents
    }
}
