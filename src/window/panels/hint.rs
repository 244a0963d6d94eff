//! Tells a player how to change the rules.

use egui::Ui;

use super::{Panel, State};
use crate::text::one_line;
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::widgets::caption;

/// The caption that tells a player how to change the rules.
pub struct Hint;

impl Panel for Hint {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        if state.visited.is_some() {
            return Vec::new();
        }
        ui.add_space(6.0);
        if state.screen(ui.ctx()).names_keys() {
            ui.label(caption(hint(state)));
        } else if state.workspace.editors().has_edits() {
            ui.label(caption(
                "You have edits that are not saved. Code shows them.",
            ));
        } else if !state.frame.is_replay {
            ui.label(caption("Swipe to steer. To change the rules, tap Code."));
        }
        Vec::new()
    }
}

fn hint(state: &State) -> String {
    let files = state.workspace.files();
    let edit = state.key_for(Action::Edit);
    if state.workspace.editors().has_edits() {
        format!("You have edits that are not saved. {edit} shows them.")
    } else if state.frame.is_replay {
        "This is a replay.".into()
    } else if files.built_in().is_some() || !state.capabilities.has_folders() {
        format!("To change these rules, press {edit}.")
    } else {
        let name = one_line(&files.main.name, 40);
        format!("Save {name} and this game changes. {edit} edits it here.")
    }
}
