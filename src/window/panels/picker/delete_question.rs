//! Deleting for good takes two clicks, on different buttons.

use std::path::Path;

use egui::{Id, Response, Ui};

/// Whether the user has been asked to confirm one deletion. The question closes at any other click,
/// and as soon as it is out of sight.
pub struct DeleteQuestion {
    id: Id,
    pub is_open: bool,
}

impl DeleteQuestion {
    pub fn about(ui: &Ui, path: &Path) -> Self {
        let id = Id::unique(("delete", path));
        let last_shown: Option<u64> = ui.data(|data| data.get_temp(id));
        let is_open = last_shown.is_some_and(|pass| pass + 1 == ui.ctx().cumulative_pass_nr());
        Self { id, is_open }
    }

    /// `ask` is the button that opens the question and closes it again.
    pub fn follow(self, ui: &Ui, ask: &Response) {
        let has_clicked = ui.interaction_snapshot(|interaction| interaction.clicked.is_some())
            || ui.input(|input| input.pointer.any_click());
        let stays_open = if ask.clicked() {
            !self.is_open
        } else {
            self.is_open && !has_clicked
        };
        if stays_open {
            let pass = ui.ctx().cumulative_pass_nr();
            ui.data_mut(|data| data.insert_temp(self.id, pass));
        }
    }
}
