//! Turns macroquad's events into the app's input.

use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, pos2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

use super::keys::Keys;
use crate::platform::QUIRKS;
use crate::window::InputEvent;

const BUTTONS: [(MouseButton, PointerButton); 3] = [
    (MouseButton::Left, PointerButton::Primary),
    (MouseButton::Right, PointerButton::Secondary),
    (MouseButton::Middle, PointerButton::Middle),
];

/// Gathers the input of one frame, in the order that it came.
pub struct InputCollector {
    subscriber: usize,
    pixels_per_point: f32,
    inputs: Vec<InputEvent>,
    keys: Keys,
}

impl InputCollector {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            pixels_per_point: 1.0,
            inputs: Vec::new(),
            keys: Keys::default(),
        }
    }

    pub fn take(&mut self, pixels_per_point: f32) -> Vec<InputEvent> {
        self.pixels_per_point = pixels_per_point;
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        self.inputs.extend(self.keys.finish());
        std::mem::take(&mut self.inputs)
    }

    fn push(&mut self, input: InputEvent) {
        self.inputs.extend(self.keys.finish());
        self.inputs.push(input);
    }

    fn push_button(&mut self, button: MouseButton, pressed: bool, x: f32, y: f32) {
        // macroquad also tells of a nameless button, when the pointer enters the window.
        if let Some(&(_, button)) = BUTTONS.iter().find(|(known, _)| *known == button) {
            self.push(InputEvent::Pointer(Event::PointerButton {
                pos: pos2(x, y) / self.pixels_per_point,
                button,
                pressed,
                modifiers: Modifiers::NONE,
            }));
        }
    }
}

impl EventHandler for InputCollector {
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
        self.push(InputEvent::Pointer(Event::PointerMoved(place)));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.push(InputEvent::Pointer(Event::MouseWheel {
            unit: MouseWheelUnit::Line,
            delta: vec2(x, y) / QUIRKS.wheel_notch,
            phase: TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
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
        self.push(InputEvent::LostFocus);
    }
}

/// egui has events of its own for the clipboard, and the desktop gives only their keys.
pub fn use_clipboard(events: &mut [Event]) {
    for event in events {
        let key = match *event {
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } if modifiers.command => key,
            _ => continue,
        };
        match key {
            Key::X => *event = Event::Cut,
            Key::C => *event = Event::Copy,
            Key::V => {
                let text = window::clipboard_get().unwrap_or_default();
                *event = Event::Paste(text.replace("\r\n", "\n"));
            }
            _ => {}
        }
    }
}
