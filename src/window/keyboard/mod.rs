//! Names keys the same way on every layout and in every shell.
//!
//! A key goes by what is printed on it, so Ctrl+Z is undo on a French keyboard too. One with no
//! Latin letter on it, as on a Russian keyboard, goes by what an American keyboard has in its place.

use std::collections::HashMap;

use egui::Modifiers;

use super::input::InputEvent;
use super::keys::Key;

/// Latin letters, with all their accents, come before this in Unicode.
const FIRST_OF_OTHER_ALPHABETS: char = '\u{370}';

/// A key as the system reports it: its place, and what the user's layout has on it.
pub struct KeyStroke {
    /// The key that an American keyboard has there.
    pub place: Key,
    pub label: KeyLabel,
}

/// What the user's layout has on a key.
#[derive(Clone, Copy)]
pub enum KeyLabel {
    /// The key types nothing by itself: it is an arrow, say, or a dead key.
    None,
    Plain(char),
    /// All that is known is what the key types with Shift.
    Shifted(char),
}

impl KeyLabel {
    pub fn typed(character: Option<char>, modifiers: Modifiers) -> Self {
        match character {
            Some(character) if character.is_control() => Self::None,
            Some(character) if modifiers.shift => Self::Shifted(character),
            Some(character) => Self::Plain(character),
            None => Self::None,
        }
    }
}

impl KeyStroke {
    /// Makes a stroke from a browser's `event.key` and `event.code`.
    pub fn in_browser(key: &str, code: &str, modifiers: Modifiers) -> Self {
        let character = key.parse::<char>().ok();
        let is_named = character.is_none() && !matches!(key, "Dead" | "Process" | "Unidentified");
        let is_modifier = matches!(key, "Shift" | "Control" | "Alt" | "AltGraph" | "Meta");
        // The keypad's arrows and an on-screen keyboard's Enter have a name but no such place.
        let name = if is_named && !is_modifier { key } else { code };
        Self {
            place: Key::named(name_from_browser(name)),
            label: KeyLabel::typed(character, modifiers),
        }
    }
}

fn name_from_browser(name: &str) -> String {
    for (theirs, ours) in [
        ("Key", ""),
        ("Arrow", ""),
        ("Digit", "Key"),
        ("Numpad", "Kp"),
    ] {
        if let Some(rest) = name.strip_prefix(theirs) {
            return format!("{ours}{rest}");
        }
    }
    for side in ["Left", "Right"] {
        if let Some(rest) = name.strip_suffix(side) {
            return format!("{side}{}", rest.replace("Meta", "Super"));
        }
    }
    let ours = match name {
        "Quote" => "Apostrophe",
        "Backquote" => "GraveAccent",
        "" => Key::UNKNOWN,
        same => same,
    };
    ours.into()
}

/// Gives each key its name, whatever the layout. A shell passes every key through this on its way
/// to the app.
#[derive(Default)]
pub struct Keyboard {
    /// What the key in each place was last called. Shift may change between a press and its end.
    names: HashMap<Key, Key>,
}

impl Keyboard {
    pub fn down(&mut self, stroke: KeyStroke, modifiers: Modifiers) -> InputEvent {
        let key = self.name(&stroke);
        self.names.insert(stroke.place, key.clone());
        InputEvent::KeyDown(key, without_alt_gr(modifiers))
    }

    pub fn up(&self, place: Key, modifiers: Modifiers) -> InputEvent {
        let key = self.names.get(&place).cloned().unwrap_or(place);
        InputEvent::KeyUp(key, without_alt_gr(modifiers))
    }

    fn name(&self, stroke: &KeyStroke) -> Key {
        let place = &stroke.place;
        let character = match stroke.label {
            KeyLabel::Plain(character) | KeyLabel::Shifted(character) => character,
            KeyLabel::None if place.is_letter() => return Key::named(Key::UNKNOWN),
            KeyLabel::None => return place.clone(),
        };
        if character.is_ascii_alphabetic() {
            return Key::named(character.to_ascii_uppercase());
        }
        if character >= FIRST_OF_OTHER_ALPHABETS {
            return place.clone();
        }
        let known = match stroke.label {
            KeyLabel::Shifted(_) => self.names.get(place).cloned(),
            _ => punctuation(character, place),
        };
        match known {
            Some(key) => key,
            // That letter is somewhere else on this keyboard, and its shortcut belongs there.
            None if place.is_letter() => Key::named(character.to_uppercase().to_string()),
            None => place.clone(),
        }
    }
}

fn punctuation(character: char, place: &Key) -> Option<Key> {
    if place.name().starts_with("Kp") {
        return None;
    }
    let name = match character {
        ' ' => "Space",
        ',' => "Comma",
        '.' => "Period",
        '-' => "Minus",
        '=' | '+' => "Equal",
        ';' => "Semicolon",
        '/' => "Slash",
        '\'' => "Apostrophe",
        '[' => "LeftBracket",
        ']' => "RightBracket",
        _ => return None,
    };
    Some(Key::named(name))
}

/// Windows reports AltGr, which many keyboards need for `{` and `[`, as Ctrl with Alt.
pub fn without_alt_gr(modifiers: Modifiers) -> Modifiers {
    if modifiers.ctrl && modifiers.alt {
        Modifiers {
            shift: modifiers.shift,
            ..Modifiers::NONE
        }
    } else {
        modifiers
    }
}

#[cfg(test)]
mod tests;
