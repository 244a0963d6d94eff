//! The picker of modes, the mod menu and the options. Each works by arrows and Enter, or by mouse.

mod modes;
mod options;

use std::sync::Arc;

use egui::{Context, Modal, Response, RichText, Ui};

use super::App;
use super::keys::Action;
use super::theme::{self, caption};
use crate::engine::session::Command;
use crate::source::Version;
use crate::source::builtin::{self, BuiltIn, Kind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Modes,
    Mods,
    Options,
}

#[derive(Default)]
pub struct Menus {
    /// The user's own rules, to come back to from a built-in.
    pub own: Option<Arc<Version>>,
    picker: modes::Picker,
    /// The action that is waiting for its new key.
    rebinding: Option<Action>,
}

impl Menus {
    pub fn is_loading(&self) -> bool {
        self.picker.is_loading()
    }
}

pub fn mods() -> impl Iterator<Item = &'static BuiltIn> {
    builtin::of_kind(Kind::Mod)
}

/// So that the arrows always have somewhere to start from.
fn focus_if_none(response: &Response) {
    if response.ctx.memory(|it| it.focused().is_none()) {
        response.request_focus();
    }
}

impl App {
    pub(super) fn switch_menu(&mut self, menu: Menu) {
        self.menu = Some(menu).filter(|&menu| {
            self.menu != Some(menu) && !(menu == Menu::Mods && self.frame.is_replay)
        });
        self.menus.rebinding = None;
        if self.menu.is_some() {
            self.send(Command::LostFocus);
        }
        if self.menu == Some(Menu::Modes) {
            self.menus.picker.refresh();
        }
    }

    pub(super) fn show_menu(&mut self, context: &Context) {
        let Some(menu @ (Menu::Modes | Menu::Options)) = self.menu else {
            return;
        };
        let modal = Modal::new(format!("{menu:?}").into()).frame(theme::card().inner_margin(18));
        let response = modal
            .backdrop_color(theme::NIGHT.gamma_multiply(0.85))
            .show(context, |ui| {
                if menu == Menu::Modes {
                    self.mode_picker(ui)
                } else {
                    self.options(ui)
                }
            });
        if response.backdrop_response.clicked() {
            self.menu = None;
        }
    }

    fn menu_heading(&mut self, ui: &mut Ui, title: &str) {
        ui.horizontal(|ui| {
            ui.heading(title);
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if theme::key_button(ui, "Esc", "Close", false).clicked() {
                    self.menu = None;
                }
            });
        });
    }

    /// Beside the board, so that each switch can be seen to work.
    pub(super) fn mod_menu(&mut self, ui: &mut Ui) {
        self.menu_heading(ui, "Mods");
        let (mut focused, mut hovered) = (None, None);
        egui::Grid::new("mods").spacing([8.0, 7.0]).show(ui, |ui| {
            for (index, script) in mods().enumerate() {
                let button = theme::switch(script.name, self.frame.files.has_mod(script.name));
                let response = ui.add_sized([120.0, 32.0], button);
                focus_if_none(&response);
                if response.clicked() {
                    self.send(Command::SwitchMod(script.name.into()));
                    response.request_focus();
                }
                if response.has_focus() {
                    focused = Some(script);
                }
                hovered = hovered.or(response.hovered().then_some(script));
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
        if let Some(script) = hovered.or(focused) {
            ui.label(RichText::new(script.summary()));
        }
        ui.label(caption(
            "Enter switches a mod on or off. No file is changed.",
        ));
    }
}
