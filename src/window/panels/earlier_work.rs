//! Asks whether to go on with a lesson or homework that someone has begun on this computer.

use egui::{ScrollArea, Ui};

use super::{Panel, State, words};
use crate::language::tr;
use crate::window::intent::{Intent, OpenIntent};
use crate::window::widgets::{caption, focus_if_none, keep_in_sight, row_button};

/// The menu that asks whether to go on with earlier work or to start afresh.
pub struct EarlierWorkMenu;

impl Panel for EarlierWorkMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let Some(earlier) = &state.dialogs.earlier_work else {
            return Vec::new();
        };
        let mut intents = Vec::from_iter(state.menu_heading(ui, &tr!("earlier-menu-title")));
        let title = earlier.title.clone().on_one_line(60);
        ui.label(tr!("earlier-menu-started", title));
        ui.label(caption(tr!("earlier-menu-stays")));
        let afresh = (
            tr!("earlier-menu-afresh"),
            tr!("earlier-menu-afresh-about"),
            OpenIntent::Afresh,
        );
        let copies = earlier.copies.iter().map(|copy| {
            let age = words::age(copy.changed, state.today());
            (
                tr!("button-go-on-with", name = copy.name()),
                age,
                OpenIntent::Path(copy.folder.clone()),
            )
        });
        ScrollArea::vertical().show(ui, |ui| {
            for (label, note, intent) in [afresh].into_iter().chain(copies) {
                let row = row_button(ui, ui.available_width(), &label, &note);
                focus_if_none(&row);
                keep_in_sight(&row);
                if row.clicked() {
                    intents.push(intent.into());
                }
            }
        });
        intents
    }
}
