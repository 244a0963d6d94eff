//! Sound, motion, full screen and the keys.

use egui::{Button, Grid, Ui, Vec2, vec2};

use super::{Panel, State};
use crate::window::focus::Focus;
use crate::window::intent::Intent;
use crate::window::keys::{Action, BINDINGS, Binding};
use crate::window::widgets::{caption, focus_if_none, switch};
use crate::workspace::Preferences;

const BUTTON: Vec2 = vec2(106.0, 32.0);
const COLUMNS: usize = 3;

pub struct Options;

impl Panel for Options {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.spacing_mut().item_spacing = vec2(24.0, 12.0);
        let mut intents = Vec::from_iter(state.menu_heading(ui, "Options"));
        let mut preferences = state.preferences().clone();
        let mut is_full_screen = state.is_full_screen;
        let names_keys = state.screen(ui.ctx()).names_keys();
        ui.horizontal_wrapped(|ui| {
            focus_if_none(&ui.checkbox(&mut preferences.sound, "Sound"));
            ui.checkbox(&mut preferences.less_motion, "Less motion");
            let full_screen = if names_keys && !state.key_for(Action::FullScreen).is_empty() {
                "Full screen (F11)"
            } else {
                "Full screen"
            };
            ui.checkbox(&mut is_full_screen, full_screen);
        });
        if names_keys {
            intents.extend(keys(ui, state, &mut preferences));
        }
        intents.extend(code_size(ui, state));
        if is_full_screen != state.is_full_screen {
            intents.push(Action::FullScreen.into());
        }
        if preferences != *state.preferences() {
            intents.push(Intent::SetPreferences(preferences));
        }
        intents
    }
}

fn code_size(ui: &mut Ui, state: &State) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        ui.label(format!("Code size {}", state.preferences().code_size));
        for (label, steps) in [("Smaller", -1), ("Bigger", 1)] {
            if ui.button(label).clicked() {
                intents.push(Action::Zoom(steps).into());
            }
        }
    });
    intents
}

fn keys(ui: &mut Ui, state: &State, preferences: &mut Preferences) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.label(caption(
        "Choose an action, then press its new key. The arrows always steer.",
    ));
    Grid::new("keys").spacing([12.0, 8.0]).show(ui, |ui| {
        for (index, binding) in BINDINGS.iter().enumerate() {
            intents.extend(key_choice(ui, state, binding));
            if (index + 1) % COLUMNS == 0 {
                ui.end_row();
            }
        }
        ui.label("");
        if ui.add_sized(BUTTON, Button::new("Reset keys")).clicked() {
            preferences.keys.clear();
        }
    });
    intents
}

fn key_choice(ui: &mut Ui, state: &State, binding: &Binding) -> Option<Intent> {
    let is_waiting = state.focus == Focus::Rebinding(binding.action);
    let key = if is_waiting {
        "press a key".into()
    } else {
        binding.key(state.preferences()).cap()
    };
    ui.label(binding.label);
    let button = ui.add_sized(BUTTON, switch(key, is_waiting));
    button.clicked().then_some(Intent::Rebind(binding.action))
}
