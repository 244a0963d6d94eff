//! What the user does in the browser, as the app's input.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, Vec2};
use serde::Deserialize;

use crate::window::{App, Incoming, InputEvent, KeyStroke, Keyboard, Touch};

/// One input event from the browser, such as a key, a paste or a touch.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all_fields = "camelCase")]
pub enum UserInput {
    /// A key going down or up. `key` and `code` are as in a `KeyboardEvent`.
    Key {
        key: String,
        code: String,
        is_down: bool,
        held: HeldModifiers,
    },
    Text {
        text: String,
    },
    Copy,
    Cut,
    Paste {
        text: String,
    },
    Move {
        place: [f32; 2],
    },
    Leave,
    Button {
        place: [f32; 2],
        button: MouseButton,
        is_down: bool,
    },
    Wheel {
        distance: [f32; 2],
    },
    Touch {
        id: u64,
        phase: FingerPhase,
        place: [f32; 2],
    },
    LostFocus,
}

/// The modifier keys that were down during a key event in the browser.
#[derive(Deserialize)]
pub struct HeldModifiers {
    shift: bool,
    ctrl: bool,
    alt: bool,
    /// Cmd on Apple's keyboards, and Ctrl on others.
    command: bool,
}

/// A mouse button, as the page's JavaScript names it.
#[derive(Deserialize)]
pub enum MouseButton {
    Primary,
    Middle,
    Secondary,
}

/// The stage of a touch, as the page's JavaScript names it.
#[derive(Deserialize)]
pub enum FingerPhase {
    Start,
    Move,
    End,
    Cancel,
}

impl UserInput {
    pub fn give_to(self, app: &mut App, keyboard: &mut Keyboard, pixels_per_point: f32) {
        let in_points = |place: [f32; 2]| Pos2::from(place) / pixels_per_point;
        match self {
            Self::Key {
                key,
                code,
                is_down,
                held,
            } => {
                let modifiers = held.into();
                let stroke = KeyStroke::in_browser(&key, &code, modifiers);
                if is_down {
                    app.push(keyboard.down(stroke, modifiers));
                } else {
                    app.push(keyboard.up(stroke.place, modifiers));
                }
            }
            Self::Text { text } => {
                for character in text.chars() {
                    app.push(InputEvent::Character(character));
                }
            }
            Self::Copy => app.push(InputEvent::ForPanels(Event::Copy)),
            Self::Cut => app.push(InputEvent::ForPanels(Event::Cut)),
            Self::Paste { text } if app.focus().is_typing() => {
                app.push(InputEvent::ForPanels(Event::Paste(text)))
            }
            Self::Paste { text } => app.receive(Incoming::Link(text)),
            Self::Move { place } => {
                app.push(InputEvent::Pointer(Event::PointerMoved(in_points(place))))
            }
            Self::Leave => app.push(InputEvent::Pointer(Event::PointerGone)),
            Self::Button {
                place,
                button,
                is_down,
            } => app.push(InputEvent::Pointer(Event::PointerButton {
                pos: in_points(place),
                button: button.into(),
                pressed: is_down,
                modifiers: Modifiers::NONE,
            })),
            Self::Wheel { distance } => app.push(InputEvent::Pointer(Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: -Vec2::from(distance) / pixels_per_point,
                phase: TouchPhase::Move,
                source: egui::MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            })),
            Self::Touch { id, phase, place } => app.touch(Touch {
                id,
                phase: phase.into(),
                place: in_points(place),
            }),
            Self::LostFocus => app.push(InputEvent::LostFocus),
        }
    }
}

impl From<HeldModifiers> for Modifiers {
    fn from(held: HeldModifiers) -> Self {
        Self {
            shift: held.shift,
            ctrl: held.ctrl,
            alt: held.alt,
            command: held.command,
            mac_cmd: held.command && !held.ctrl,
        }
    }
}

impl From<MouseButton> for PointerButton {
    fn from(button: MouseButton) -> Self {
        match button {
            MouseButton::Primary => Self::Primary,
            MouseButton::Middle => Self::Middle,
            MouseButton::Secondary => Self::Secondary,
        }
    }
}

impl From<FingerPhase> for TouchPhase {
    fn from(phase: FingerPhase) -> Self {
        match phase {
            FingerPhase::Start => Self::Start,
            FingerPhase::Move => Self::Move,
            FingerPhase::End => Self::End,
            FingerPhase::Cancel => Self::Cancel,
        }
    }
}
