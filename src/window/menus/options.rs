//! Sound, motion, full screen and the keys.

use egui::{Button, Grid, Ui, vec2};

use super::{Menu, focus_if_none};
use crate::window::App;
use crate::window::keys::{BINDINGS, Keys};
use crate::window::theme::{self, caption};

impl App {
    pub(in crate::window) fn is_rebinding(&self) -> bool {
        self.menu == Some(Menu::Options) && self.menus.rebinding.is_some()
    }

    pub(in crate::window) fn rebind(&mut self, key: &str) {
        if let Some(action) = self.menus.rebinding.take() {
            self.change_preferences(|it| it.keys.bind(action, key));
        }
    }

    pub(super) fn options(&mut self, ui: &mut Ui) {
        ui.set_width(690.0);
        ui.spacing_mut().item_spacing = vec2(24.0, 12.0);
        self.menu_heading(ui, "Options");
        let mut preferences = self.preferences.clone();
        ui.horizontal(|ui| {
            focus_if_none(&ui.checkbox(&mut preferences.sound, "Sound"));
            ui.checkbox(&mut preferences.less_motion, "Less motion");
            ui.checkbox(&mut self.is_full_screen, "Full screen (F11)");
        });
        ui.label(caption(
            "Choose an action, then press its new key. The arrows always steer.",
        ));
        Grid::new("keys").spacing([12.0, 8.0]).show(ui, |ui| {
            for (index, binding) in BINDINGS.iter().enumerate() {
                let is_waiting = self.menus.rebinding == Some(binding.action);
                let cap = if is_waiting {
                    "press a key"
                } else {
                    preferences.keys.cap(binding.action)
                };
                ui.label(binding.label);
                if ui
                    .add_sized([106.0, 32.0], theme::switch(cap, is_waiting))
                    .clicked()
                {
                    self.menus.rebinding = Some(binding.action);
                }
                if index % 3 == 2 {
                    ui.end_row();
                }
            }
            ui.label("");
            if ui
                .add_sized([106.0, 32.0], Button::new("Reset keys"))
                .clicked()
            {
                preferences.keys = Keys::default();
            }
        });
        if preferences != self.preferences {
            self.change_preferences(|it| *it = preferences);
        }
    }
}
