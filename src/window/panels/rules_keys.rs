//! The rules' own keys, as buttons that a finger or the mouse can hold down.

use egui::accesskit::Action;
use egui::{Pos2, Rect, Response, Sense, Ui, vec2};

use super::{Panel, State};
use crate::engine::VersionId;
use crate::engine::protocol::KeyMotion;
use crate::game::{Button, PlayerButton};
use crate::language::tr;
use crate::source::key_order::key_names;
use crate::window::intent::Intent;
use crate::window::{standings, widgets};

const MIN_SIZE_FOR_A_THUMB: egui::Vec2 = vec2(96.0, 56.0);

/// The panel with a button for each key in `rules.keys`, for a finger or the mouse to hold down.
#[derive(Default)]
pub struct RulesKeys {
    /// Where each button was in the last frame.
    places: Vec<(Rect, PlayerButton)>,
    under_mouse: Option<PlayerButton>,
    /// The keys' names as they were written, in this version of the rules.
    order: Vec<String>,
    version: Option<VersionId>,
}

struct NamedKey {
    button: PlayerButton,
    cap: String,
    label: String,
}

impl RulesKeys {
    pub fn button_at(&self, place: Pos2) -> Option<&PlayerButton> {
        let found = self.places.iter().find(|(room, _)| room.contains(place));
        found.map(|(_, button)| button)
    }

    /// Forgets where the buttons were, since this frame may not show them.
    pub fn forget_places(&mut self) {
        self.places.clear();
    }

    /// The strip takes no room if the rules have no keys.
    pub fn show_in(&mut self, strip: egui::Panel, ui: &mut Ui, state: &State) -> Vec<Intent> {
        if named_keys(state).is_empty() {
            return self.follow_mouse(None);
        }
        strip.show(ui, |ui| self.show(ui, state)).inner
    }

    fn in_written_order(&mut self, mut keys: Vec<NamedKey>, state: &State) -> Vec<NamedKey> {
        let rules = &state.frame.good;
        if self.version.replace(rules.id) != Some(rules.id) {
            self.order = key_names(rules);
        }
        keys.sort_by_key(|key| {
            let position = self
                .order
                .iter()
                .position(|name| name == key.button.button.word());
            (key.button.seat, position.unwrap_or(usize::MAX))
        });
        keys
    }

    fn follow_mouse(&mut self, down: Option<PlayerButton>) -> Vec<Intent> {
        if down == self.under_mouse {
            return Vec::new();
        }
        let before = std::mem::replace(&mut self.under_mouse, down.clone());
        let release = before.map(|button| Intent::Button(button, KeyMotion::Up));
        let press = down.map(|button| Intent::Button(button, KeyMotion::Down));
        release.into_iter().chain(press).collect()
    }
}

impl Panel for RulesKeys {
    fn show(&mut self, ui: &mut Ui, state: &State) -> Vec<Intent> {
        let screen = state.screen(ui.ctx());
        let mut down = None;
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.horizontal_wrapped(|ui| {
            for key in self.in_written_order(named_keys(state), state) {
                let cap = if screen.names_keys() { &key.cap } else { "" };
                let is_on = self.under_mouse.as_ref() == Some(&key.button);
                // egui gives up on a click that lasts, but not on a drag.
                let mut button = widgets::key_switch(cap, &key.label, is_on).sense(Sense::DRAG);
                if screen.is_for_fingers() {
                    button = button.min_size(MIN_SIZE_FOR_A_THUMB);
                }
                let response = ui.add(button);
                widgets::identify_key_switch(&response, cap, &key.label);
                if is_pressed_by_reader(&response) || response.is_pointer_button_down_on() {
                    down = Some(key.button.clone());
                }
                self.places.push((response.rect, key.button));
            }
        });
        self.follow_mouse(down)
    }
}

/// A screen reader cannot hold a button, so its press lasts for one frame.
fn is_pressed_by_reader(button: &Response) -> bool {
    let context = &button.ctx;
    context.accesskit_node_builder(button.id, |node| node.add_action(Action::Click));
    context.input(|input| input.has_accesskit_action_request(button.id, Action::Click))
}

fn named_keys(state: &State) -> Vec<NamedKey> {
    let mut keys = Vec::new();
    if state.frame.is_replay {
        return keys;
    }
    let view = &state.frame.view;
    for snake in &view.settings.snakes {
        let in_view = view.snakes.iter().find(|each| each.name == snake.name);
        let player = in_view.filter(|_| standings::has_several_seats(view));
        for binding in snake.keys.iter() {
            let (Some(seat), Button::Named(name)) = (snake.seat, &binding.button) else {
                continue;
            };
            let name = view.phrases.name(name).on_one_line(20).to_string();
            keys.push(NamedKey {
                button: PlayerButton {
                    seat,
                    button: binding.button.clone(),
                },
                cap: binding.key.name().into(),
                label: match player {
                    Some(player) => tr!(
                        "rules-key-of-player",
                        action = name,
                        player = standings::name_of(player, view).on_one_line(16)
                    ),
                    None => name,
                },
            });
        }
    }
    keys
}
