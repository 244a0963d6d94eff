//! The keys that rules can take.

use serde::{Deserialize, Serialize};

use super::{Button, Text};

/// A key of the keyboard, by what is written on it: `F`, `7`, `,` or `Space`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyCap(Text);

/// Why a text does not name a key that the rules can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyNameError {
    /// Escape always leads out of a game, so no rules can have it.
    Escape,
    Unknown,
}

/// A key, and what it means for one player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyBinding {
    pub button: Button,
    pub key: KeyCap,
}

impl KeyCap {
    /// The keys that have a word on them. Any other is one character.
    #[rustfmt::skip]
    pub const WORDS: &[&str] = &[
        "Space", "Enter", "Tab", "Backspace", "Shift", "Ctrl", "Alt", "Up", "Down", "Left", "Right",
        "Insert", "Delete", "Home", "End", "PageUp", "PageDown",
        "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
        "Keypad0", "Keypad1", "Keypad2", "Keypad3", "Keypad4", "Keypad5", "Keypad6", "Keypad7",
        "Keypad8", "Keypad9",
    ];

    /// Reads a key's name. Capitals and spaces make no difference.
    pub fn parse(written: &str) -> Result<Self, KeyNameError> {
        let plain = written.replace(' ', "").to_ascii_uppercase();
        let name = match plain.as_str() {
            "ESC" | "ESCAPE" => return Err(KeyNameError::Escape),
            "" if written == " " => "Space",
            "SPACEBAR" => "Space",
            "RETURN" => "Enter",
            "CONTROL" => "Ctrl",
            one if one.len() == 1 && one.as_bytes()[0].is_ascii_graphic() => one,
            word => (Self::WORDS.iter().copied())
                .find(|known| known.eq_ignore_ascii_case(word))
                .ok_or(KeyNameError::Unknown)?,
        };
        Ok(Self(name.into()))
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}
