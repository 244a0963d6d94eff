//! The buttons along the bottom, each with its key.

use egui::{Ui, vec2};

use super::{Panel, State};
use crate::engine::protocol::Phase;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::window::focus::Menu;
use crate::window::intent::Intent;
use crate::window::keys::{Action, LETTERS};
use crate::window::widgets::caption;

type Buttons = Vec<(Action, &'static str)>;

pub struct KeyBar;

impl Panel for KeyBar {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let buttons = buttons(ui, state);
        if state.screen(ui.ctx()).is_upright() {
            two_rows(ui, state, &buttons)
        } else {
            one_row(ui, state, &buttons)
        }
    }
}

fn one_row(ui: &mut Ui, state: &State, buttons: &Buttons) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.horizontal_wrapped(|ui| {
        for &(action, label) in buttons {
            intents.extend(state.key_button(ui, action, label));
        }
        let steers = !state.is_teaching && !state.frame.is_replay;
        if steers && state.screen(ui.ctx()).names_keys() {
            let key_for = |direction| state.key_for(Action::Steer(LETTERS, direction));
            let letters = [Up, Left, Down, Right].map(key_for).concat();
            ui.add_space(8.0);
            ui.label(caption(format!("Steer with the arrows or {letters}")));
        }
    });
    intents
}

fn two_rows(ui: &mut Ui, state: &State, buttons: &Buttons) -> Vec<Intent> {
    let mut intents = Vec::new();
    ui.spacing_mut().button_padding.x = 2.0;
    for row in buttons.chunks(buttons.len().div_ceil(2)) {
        ui.columns(row.len(), |columns| {
            for (ui, &(action, label)) in columns.iter_mut().zip(row) {
                ui.vertical_centered_justified(|ui| {
                    intents.extend(state.key_button(ui, action, label))
                });
            }
        });
    }
    intents
}

fn buttons(ui: &Ui, state: &State) -> Buttons {
    let screen = state.screen(ui.ctx());
    let toggle = match state.frame.phase {
        Phase::Waiting => "Start",
        Phase::Playing | Phase::Ready(_) => "Pause",
        Phase::Paused => "Go on",
        Phase::Over => "Again",
    };
    let mut buttons = vec![
        (Action::Toggle, toggle),
        (Action::Restart, "Restart"),
        (Action::Menu(Menu::Modes), "Games"),
    ];
    if !state.frame.is_replay {
        buttons.push((Action::Menu(Menu::Mods), "Mods"));
    }
    buttons.push((Action::Menu(Menu::Options), "Options"));
    buttons.push((Action::Menu(Menu::Share), "Share"));
    let classroom = if screen.names_keys() {
        "Classroom"
    } else {
        "Code"
    };
    buttons.push((Action::Classroom, classroom));
    if state.is_teaching {
        let keep = if screen.is_upright() {
            "Keep"
        } else {
            "Keep replay"
        };
        buttons.push((Action::Bot, "Bot"));
        buttons.push((Action::SlowMotion, "Slow"));
        buttons.push((Action::KeepReplay, keep));
    }
    buttons
}
