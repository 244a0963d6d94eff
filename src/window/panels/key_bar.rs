//! The row of buttons along the bottom, each with its key.

use egui::{Ui, vec2};

use super::{Panel, State};
use crate::engine::protocol::Phase;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::window::focus::Menu;
use crate::window::intent::Intent;
use crate::window::keys::{Action, LETTERS};
use crate::window::widgets::caption;

pub struct KeyBar;

impl Panel for KeyBar {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::new();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
            for (action, label) in buttons(state) {
                intents.extend(state.key_button(ui, action, label));
            }
            if !state.is_teaching && !state.frame.is_replay {
                let key_for = |direction| state.key_for(Action::Steer(LETTERS, direction));
                let letters = [Up, Left, Down, Right].map(key_for).concat();
                ui.add_space(8.0);
                ui.label(caption(format!("Steer with the arrows or {letters}")));
            }
        });
        intents
    }
}

fn buttons(state: &State) -> Vec<(Action, &'static str)> {
    let toggle = match state.frame.phase {
        Phase::Waiting => "Start",
        Phase::Playing | Phase::Ready(_) => "Pause",
        Phase::Paused => "Go on",
        Phase::Over => "Again",
    };
    let mut buttons = vec![
        (Action::Toggle, toggle),
        (Action::Restart, "Restart"),
        (Action::Menu(Menu::Modes), "Modes"),
    ];
    if !state.frame.is_replay {
        buttons.push((Action::Menu(Menu::Mods), "Mods"));
    }
    buttons.push((Action::Menu(Menu::Options), "Options"));
    buttons.push((Action::Menu(Menu::Share), "Share"));
    buttons.push((Action::Classroom, "Classroom"));
    if state.is_teaching {
        buttons.push((Action::Bot, "Bot"));
        buttons.push((Action::SlowMotion, "Slow"));
        buttons.push((Action::KeepReplay, "Keep replay"));
    }
    buttons
}
