//! A switch for each built-in mod.

use egui::{RichText, ScrollArea, Ui, Vec2, vec2};

use super::{Panel, State};
use crate::source::builtin::{self, BuiltIn, BuiltInKind};
use crate::window::intent::Intent;
use crate::window::widgets::{caption, columns_that_fit, focus_if_none, keep_in_sight, switch};

const MIN_WIDTH: f32 = 86.0;
/// The height that is kept for words below the switches, which scroll if they must.
const ROOM_FOR_WORDS: f32 = 76.0;

/// The menu with a switch for each built-in mod.
pub struct ModMenu;

impl Panel for ModMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.spacing_mut().item_spacing = Vec2::splat(6.0);
        let mut intents = Vec::from_iter(state.menu_heading(ui, "Mods"));
        let mods: Vec<&BuiltIn> = builtin::of_kind(BuiltInKind::Mod).collect();
        let mut switches = Vec::new();
        let scroll = ScrollArea::vertical().max_height(ui.available_height() - ROOM_FOR_WORDS);
        scroll.show(ui, |ui| {
            ui.spacing_mut().button_padding.x = 2.0;
            let (columns, width) = columns_that_fit(ui, MIN_WIDTH);
            let height = ui.spacing().interact_size.y.max(32.0);
            for row in mods.chunks(columns) {
                ui.horizontal(|ui| {
                    for &script in row {
                        let name = RichText::new(script.name).size(15.0);
                        let is_on = state.workspace.files().has_mod(script.name);
                        let button =
                            ui.add_sized(vec2(width, height), switch(name, is_on).truncate());
                        focus_if_none(&button);
                        keep_in_sight(&button);
                        if button.clicked() {
                            intents.push(Intent::SwitchMod(script.name));
                            button.request_focus();
                        }
                        switches.push((script, button));
                    }
                });
            }
        });
        let hovered = switches.iter().find(|(_, button)| button.hovered());
        let focused = switches.iter().find(|(_, button)| button.has_focus());
        if let Some((script, _)) = hovered.or(focused) {
            ui.label(RichText::new(script.summary()).size(16.0));
        }
        if state.screen(ui.ctx()).names_keys() {
            ui.label(caption("Enter switches a mod. No file is changed."));
        }
        intents
    }
}
