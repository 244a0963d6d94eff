//! Sound, motion, full screen and the keys.

use egui::{Button, Grid, Ui, Vec2, vec2};

use super::{Panel, State};
use crate::window::focus::Focus;
use crate::window::intent::Intent;
use crate::window::keys::{Action, BINDINGS, Binding};
use crate::window::widgets::{caption, focus_if_none, switch};

const BUTTON: Vec2 = vec2(106.0, 32.0);
const COLUMNS: usize = 3;

pub struct Options;

impl Panel for Options {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.set_width(690.0);
        ui.spacing_mut().item_spacing = vec2(24.0, 12.0);
        let mut intents = Vec::from_iter(state.menu_heading(ui, "Options"));
        let mut preferences = state.preferences().clone();
        let mut is_full_screen = state.is_full_screen;
        ui.horizontal(|ui| {
            focus_if_none(&ui.checkbox(&mut preferences.sound, "Sound"));
            ui.checkbox(&mut preferences.less_motion, "Less motion");
            ui.checkbox(&mut is_full_screen, "Full screen (F11)");
        });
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
        if is_full_screen != state.is_full_screen {
            intents.push(Action::FullScreen.into());
        }
        if preferences != *state.preferences() {
            intents.push(Intent::SetPreferences(preferences));
        }
        intents
    }
}

fn key_choice(ui: &mut Ui, state: &State, binding: &Binding) -> Option<Intent> {
    let is_waiting = state.focus == Focus::Rebinding(binding.action);
    let key = if is_waiting {
        "press a key"
    } else {
        state.key_for(binding.action)
    };
    ui.label(binding.label);
    let button = ui.add_sized(BUTTON, switch(key, is_waiting));
    button.clicked().then_some(Intent::Rebind(binding.action))
}
