//! Tells a player how to change the rules.

use egui::Ui;

use super::{Panel, State};
use crate::language::tr;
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
            ui.label(caption(tr!("rules-hint-unsaved-touch")));
        } else if !state.frame.is_replay {
            ui.label(caption(tr!("rules-hint-touch")));
        }
        Vec::new()
    }
}

fn hint(state: &State) -> String {
    let files = state.workspace.files();
    let key = state.key_for(Action::Edit);
    if state.workspace.editors().has_edits() {
        tr!("rules-hint-unsaved", key)
    } else if state.frame.is_replay {
        tr!("rules-hint-replay")
    } else if files.built_in().is_some() || !state.capabilities.has_folders() {
        tr!("rules-hint-press", key)
    } else {
        let file = one_line(&files.main.name, 40);
        tr!("rules-hint-save-file", file, key)
    }
}
