//! A switch for each built-in mod.

use egui::{Grid, Ui};

use super::{Panel, State};
use crate::source::builtin::{self, Kind};
use crate::window::intent::Intent;
use crate::window::widgets::{caption, focus_if_none, switch};

pub struct ModMenu;

impl Panel for ModMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::from_iter(state.menu_heading(ui, "Mods"));
        let mut focused = None;
        let mut hovered = None;
        Grid::new("mods").spacing([8.0, 7.0]).show(ui, |ui| {
            for (index, script) in builtin::of_kind(Kind::Mod).enumerate() {
                let is_on = state.frame.files.has_mod(script.name);
                let button = ui.add_sized([120.0, 32.0], switch(script.name, is_on));
                focus_if_none(&button);
                if button.clicked() {
                    intents.push(Intent::SwitchMod(script.name));
                    button.request_focus();
                }
                if button.has_focus() {
                    focused = Some(script);
                }
                if button.hovered() {
                    hovered = Some(script);
                }
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
        if let Some(script) = hovered.or(focused) {
            ui.label(script.summary());
        }
        ui.label(caption(
            "Enter switches a mod on or off. No file is changed.",
        ));
        intents
    }
}
