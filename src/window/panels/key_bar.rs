//! The buttons along the bottom, each with its key, and the menu for those that have no room there.

use egui::{Color32, Label, Ui, vec2};

use super::start::is_first_screen;
use super::{Panel, State};
use crate::engine::protocol::Phase;
use crate::language::{Message, MessageId, message_id, tr};
use crate::window::intent::Intent;
use crate::window::keys::Action;
use crate::window::menu::Menu;
use crate::window::standings;
use crate::window::widgets::{
    caption, fitting_size, focus_if_none, keep_in_sight, key_button, key_button_width, main_button,
};

type BarButton = (Action, MessageId);

const GAP: f32 = 6.0;
const ROOM_FOR_STEERING: f32 = 230.0;
const CODE: BarButton = (Action::Classroom, message_id!("bar-code"));
const RESTART: BarButton = (Action::Restart, message_id!("bar-restart"));
const MORE: BarButton = (Action::Menu(Menu::More), message_id!("bar-menu"));

/// One row of as many buttons as fit, along the bottom of a wide window.
pub struct KeyBar;

/// Three buttons and the menu, for the thumbs on a phone.
pub struct ThumbBar {
    pub columns: usize,
}

/// The menu with every button of the bar.
pub struct MoreMenu;

impl Panel for KeyBar {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.spacing_mut().item_spacing.x = GAP;
        let mut buttons = all_buttons(state);
        let width_of_all = |buttons: &[BarButton]| -> f32 {
            buttons
                .iter()
                .map(|&button| width_of(ui, state, button))
                .sum()
        };
        if width_of_all(&buttons) > ui.available_width() {
            let room = ui.available_width() - width_of(ui, state, MORE);
            while buttons.len() > 1 && width_of_all(&buttons) > room {
                buttons.pop();
            }
            buttons.push(MORE);
        }
        let mut intents = Vec::new();
        ui.horizontal(|ui| {
            let usual_fill = ui.visuals().widgets.inactive.weak_bg_fill;
            for (action, label) in buttons {
                let is_minor = !state.is_teaching
                    && matches!(
                        action,
                        Action::Restart | Action::Menu(Menu::Share | Menu::Options)
                    );
                let fill = if is_minor {
                    Color32::TRANSPARENT
                } else {
                    usual_fill
                };
                ui.visuals_mut().widgets.inactive.weak_bg_fill = fill;
                intents.extend(state.key_button(ui, action, &label.to_string()));
            }
            let steers = !state.is_teaching && !state.frame.is_replay;
            if steers
                && state.screen(ui.ctx()).names_keys()
                && ui.available_width() > ROOM_FOR_STEERING
                && let Some(words) = how_to_steer(state)
            {
                ui.add_space(8.0);
                let size = fitting_size(ui.painter(), &words, 14.0, ui.available_width());
                ui.add(Label::new(caption(words).size(size)).wrap());
            }
        });
        intents
    }
}

/// The room that a button takes with its gap, erring on the wide side.
fn width_of(ui: &Ui, state: &State, (action, label): BarButton) -> f32 {
    let key = match state.screen(ui.ctx()).names_keys() {
        true => state.key_for(action),
        false => String::new(),
    };
    key_button_width(ui, &key, &label.to_string()) + GAP
}

/// With several players, the scoreboard gives each one's keys.
fn how_to_steer(state: &State) -> Option<String> {
    let keys = state.keymap.steering_caps(0);
    if keys.is_empty() || standings::has_several_seats(&state.frame.view) {
        return None;
    }
    Some(tr!("bar-steer-with", keys = Message::one_of(keys)))
}

impl Panel for ThumbBar {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        ui.spacing_mut().button_padding.x = 2.0;
        let second = if state.is_teaching {
            RESTART
        } else {
            games_button(state)
        };
        let mut intents = Vec::new();
        for row in [first_button(state), second, CODE, MORE].chunks(self.columns) {
            ui.columns(row.len(), |columns| {
                for (ui, &button) in columns.iter_mut().zip(row) {
                    ui.vertical_centered_justified(|ui| {
                        intents.extend(thumb_button(ui, state, button))
                    });
                }
            });
        }
        intents
    }
}

fn thumb_button(ui: &mut Ui, state: &State, (action, label): BarButton) -> Option<Intent> {
    let (action, label) = match action {
        _ if state.is_teaching || state.frame.is_replay => {
            return state.key_button(ui, action, &label.to_string());
        }
        Action::Toggle if is_first_screen(state) => (Action::Begin, message_id!("button-play")),
        Action::Toggle if state.frame.phase == Phase::Over => (action, label),
        _ => return state.key_button(ui, action, &label.to_string()),
    };
    let label = label.to_string();
    let room = ui.available_width() - 2.0 * ui.spacing().button_padding.x;
    let size = fitting_size(ui.painter(), &label, 17.0, room);
    ui.add(main_button(&label, size))
        .clicked()
        .then_some(Intent::Act(action))
}

impl Panel for MoreMenu {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let mut intents = Vec::from_iter(state.menu_heading(ui, &tr!("bar-menu")));
        ui.spacing_mut().item_spacing = vec2(GAP, GAP);
        ui.spacing_mut().interact_size.y = 44.0;
        let mut buttons = all_buttons(state).split_off(1);
        if !state.is_teaching && !state.frame.is_replay {
            buttons.push((Action::KeepReplay, message_id!("button-keep-replay")));
        }
        for row in buttons.chunks(2) {
            ui.columns(2, |columns| {
                for (ui, &(action, label)) in columns.iter_mut().zip(row) {
                    let button = ui
                        .vertical_centered_justified(|ui| {
                            key_button(ui, "", &label.to_string(), state.is_on(action))
                        })
                        .inner;
                    state.tell_whether_on(&button, action);
                    focus_if_none(&button);
                    keep_in_sight(&button);
                    if button.clicked() {
                        intents.extend([Intent::FocusOnGame, Intent::Act(action)]);
                    }
                }
            });
        }
        intents
    }
}

fn first_button(state: &State) -> BarButton {
    match state.frame.phase {
        _ if state.frame.is_in_turns => (Action::Undo, message_id!("button-undo")),
        Phase::Waiting => (Action::Toggle, message_id!("bar-start")),
        Phase::Playing | Phase::Ready(_) => (Action::Toggle, message_id!("bar-pause")),
        Phase::Paused => (Action::Toggle, message_id!("bar-go-on")),
        Phase::Over => (Action::Toggle, message_id!("bar-again")),
    }
}

fn games_button(state: &State) -> BarButton {
    let label = if state.visited.is_some() {
        message_id!("bar-wall")
    } else {
        message_id!("bar-games")
    };
    (Action::Menu(Menu::Modes), label)
}

/// Those that can best be spared come last.
fn all_buttons(state: &State) -> Vec<BarButton> {
    let mut buttons = vec![first_button(state), RESTART, games_button(state)];
    if !state.frame.is_replay {
        buttons.push((Action::Menu(Menu::Mods), message_id!("bar-mods")));
    }
    buttons.push(CODE);
    if state.is_teaching {
        buttons.push((Action::Bot, message_id!("bar-bot")));
        buttons.push((Action::SlowMotion, message_id!("bar-slow")));
        buttons.push((Action::KeepReplay, message_id!("button-keep-replay")));
    }
    buttons.push((Action::Menu(Menu::Share), message_id!("bar-share")));
    buttons.push((Action::Menu(Menu::Options), message_id!("bar-options")));
    buttons
}
