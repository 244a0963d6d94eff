//! miniquad's events as the app's input, and the app's share for egui as miniquad's again.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, pos2, vec2};
use egui_miniquad::EguiMq;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::keys::{Keys, key};
use crate::platform::HABITS;
use crate::window::{Delivery, Input};

/// The keys that mean something to egui's widgets.
const WIDGET_KEYS: &[KeyCode] = {
    use KeyCode::*;
    &[
        Up, Down, Left, Right, Home, End, Tab, Enter, Space, Backspace, Delete, Insert, A, B, C, E,
        F, H, K, N, P, U, V, W, X, Y, Z,
    ]
};

const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Primary),
    (MouseButton::Right, PointerButton::Secondary),
    (MouseButton::Middle, PointerButton::Middle),
];

pub struct Events {
    subscriber: usize,
    pixels_per_point: f32,
    inputs: Vec<Input>,
    keys: Keys,
}

impl Events {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            pixels_per_point: 1.0,
            inputs: Vec::new(),
            keys: Keys::default(),
        }
    }

    pub fn take(&mut self, pixels_per_point: f32) -> Vec<Input> {
        self.pixels_per_point = pixels_per_point;
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        self.inputs.extend(self.keys.finish());
        std::mem::take(&mut self.inputs)
    }

    fn push(&mut self, input: Input) {
        self.inputs.extend(self.keys.finish());
        self.inputs.push(input);
    }

    fn push_button(&mut self, button: MouseButton, pressed: bool, x: f32, y: f32) {
        // macroquad also tells of a nameless button, when the pointer enters the window.
        if let Some(&(_, button)) = BUTTONS.iter().find(|(known, _)| *known == button) {
            self.push(Input::Pointer(Event::PointerButton {
                pos: pos2(x, y) / self.pixels_per_point,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            }));
        }
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        self.inputs.extend(self.keys.down(code, mods));
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        self.inputs.extend(self.keys.up(code, mods));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        self.inputs.extend(self.keys.character(character, mods));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let place = pos2(x, y) / self.pixels_per_point;
        self.push(Input::Pointer(Event::PointerMoved(place)));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.push(Input::Pointer(Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(x, y) / HABITS.wheel_notch,
            modifiers: Modifiers::NONE,
        }));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push_button(button, true, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push_button(button, false, x, y);
    }

    fn window_minimized_event(&mut self) {
        self.push(Input::LostFocus);
    }
}

/// `EguiMq` takes no events of egui's own, only miniquad's.
pub fn give_to_egui(egui: &mut EguiMq, delivery: &Delivery) {
    let scale = egui.egui_ctx().pixels_per_point();
    for event in &delivery.events {
        match *event {
            Event::Key {
                key: wanted,
                pressed,
                modifiers,
                ..
            } => {
                let is_wanted = |code: &&KeyCode| key(**code).in_egui() == Some(wanted);
                match WIDGET_KEYS.iter().find(is_wanted) {
                    Some(&code) if pressed => egui.key_down_event(code, key_mods(modifiers)),
                    Some(&code) => egui.key_up_event(code, key_mods(modifiers)),
                    None => {}
                }
            }
            Event::Text(ref text) => {
                // It drops characters while it thinks that Ctrl is down.
                set_modifiers(egui, Modifiers::NONE);
                for character in text.chars() {
                    egui.char_event(character);
                }
            }
            Event::PointerMoved(place) => egui.mouse_motion_event(place.x * scale, place.y * scale),
            Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            } => {
                set_modifiers(egui, modifiers);
                let pixel = pos * scale;
                match BUTTONS.iter().find(|(_, known)| *known == button) {
                    Some(&(button, _)) if pressed => {
                        egui.mouse_button_down_event(button, pixel.x, pixel.y);
                    }
                    Some(&(button, _)) => egui.mouse_button_up_event(button, pixel.x, pixel.y),
                    None => {}
                }
            }
            Event::MouseWheel {
                delta, modifiers, ..
            } => {
                set_modifiers(egui, modifiers);
                egui.mouse_wheel_event(delta.x, delta.y);
            }
            _ => {}
        }
    }
    set_modifiers(egui, delivery.modifiers);
}

fn set_modifiers(egui: &mut EguiMq, modifiers: Modifiers) {
    egui.key_up_event(KeyCode::Unknown, key_mods(modifiers));
}

fn key_mods(modifiers: Modifiers) -> KeyMods {
    KeyMods {
        shift: modifiers.shift,
        ctrl: modifiers.ctrl,
        alt: modifiers.alt,
        logo: modifiers.command,
    }
}
