//! miniquad's events as the app's input, and the app's share for egui as miniquad's again.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, pos2, vec2};
use egui_miniquad::EguiMq;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use crate::window::{Delivery, Input, Key};

/// Each system reports one notch of the wheel as a different number.
const NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    40.0
} else {
    1.0
};

const IS_X11: bool = cfg!(target_os = "linux");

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
    /// X11 tells of a character before its key.
    early_character: Option<(char, KeyMods)>,
}

impl Events {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            pixels_per_point: 1.0,
            inputs: Vec::new(),
            early_character: None,
        }
    }

    pub fn take(&mut self, pixels_per_point: f32) -> Vec<Input> {
        self.pixels_per_point = pixels_per_point;
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        self.push_early_character();
        std::mem::take(&mut self.inputs)
    }

    fn push_early_character(&mut self) {
        if let Some((character, mods)) = self.early_character.take() {
            self.push_character(character, mods);
        }
    }

    fn push_character(&mut self, character: char, mods: KeyMods) {
        let modifiers = modifiers(mods);
        if !modifiers.ctrl && !modifiers.mac_cmd {
            self.inputs.push(Input::Character(character));
        }
    }

    fn push_button(&mut self, button: MouseButton, pressed: bool, x: f32, y: f32) {
        // macroquad also tells of a nameless button, when the pointer enters the window.
        if let Some(&(_, button)) = BUTTONS.iter().find(|(known, _)| *known == button) {
            self.inputs.push(Input::Pointer(Event::PointerButton {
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
        let modifiers = modifiers_after(code, true, mods);
        match (code, self.early_character) {
            // A key with no name, as on a Russian keyboard, goes by its character. Nothing will
            // say when it is let go, so that is said at once.
            (KeyCode::Unknown, Some((character, _))) => {
                let key = Key::named(character.to_uppercase().to_string());
                self.inputs.push(Input::KeyDown(key.clone(), modifiers));
                self.push_early_character();
                self.inputs.push(Input::KeyUp(key, modifiers));
            }
            _ => {
                self.inputs.push(Input::KeyDown(key(code), modifiers));
                self.push_early_character();
            }
        }
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        let modifiers = modifiers_after(code, false, mods);
        self.inputs.push(Input::KeyUp(key(code), modifiers));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        if IS_X11 {
            self.push_early_character();
            self.early_character = Some((character, mods));
        } else {
            self.push_character(character, mods);
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        let place = pos2(x, y) / self.pixels_per_point;
        self.inputs.push(Input::Pointer(Event::PointerMoved(place)));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.inputs.push(Input::Pointer(Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(x, y) / NOTCH,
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
        self.inputs.push(Input::LostFocus);
    }
}

fn key(code: KeyCode) -> Key {
    Key::named(format!("{code:?}"))
}

/// X11 reports the modifiers as they were before the key.
fn modifiers_after(code: KeyCode, is_down: bool, mut mods: KeyMods) -> Modifiers {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => mods.shift = is_down,
        KeyCode::LeftControl | KeyCode::RightControl => mods.ctrl = is_down,
        _ => {}
    }
    modifiers(mods)
}

fn modifiers(mods: KeyMods) -> Modifiers {
    // Windows reports AltGr, which many keyboards need for `{` and `[`, as Ctrl with Alt.
    let is_alt_gr = mods.ctrl && mods.alt;
    Modifiers {
        shift: mods.shift,
        ctrl: mods.ctrl && !is_alt_gr,
        alt: mods.alt && !is_alt_gr,
        mac_cmd: mods.logo && cfg!(target_os = "macos"),
        command: mods.logo,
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
