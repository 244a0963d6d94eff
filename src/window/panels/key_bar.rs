//! The buttons along the bottom, each with its key.

use egui::{Ui, vec2};

use super::{Panel, State};
use crate::engine::protocol::Phase;
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::menu::Menu;
use crate::window::standings;
use crate::window::widgets::caption;

type Buttons = Vec<(Action, &'static str)>;

/// The panel of buttons along the bottom of the window, each with its key.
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
            ui.add_space(8.0);
            ui.label(caption(how_to_steer(state)));
        }
    });
    intents
}

/// With several players, the scoreboard gives each one's keys.
fn how_to_steer(state: &State) -> String {
    let keys = state.keymap.steering_caps(0).join(" or ");
    if keys.is_empty() || standings::has_several_seats(&state.frame.view) {
        return String::new();
    }
    format!("Steer with {keys}")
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
    let first = match state.frame.phase {
        _ if state.frame.is_in_turns => (Action::Undo, "Undo"),
        Phase::Waiting => (Action::Toggle, "Start"),
        Phase::Playing | Phase::Ready(_) => (Action::Toggle, "Pause"),
        Phase::Paused => (Action::Toggle, "Go on"),
        Phase::Over => (Action::Toggle, "Again"),
    };
    let mut buttons = vec![
        first,
        (Action::Restart, "Restart"),
        (
            Action::Menu(Menu::Modes),
            if state.visited.is_some() {
                "Wall"
            } else {
                "Games"
            },
        ),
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
