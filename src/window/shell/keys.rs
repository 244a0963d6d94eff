//! Pairs each of miniquad's keys with its character, and finds out what miniquad does not tell.

use egui::Modifiers;
use macroquad::miniquad::{KeyCode, KeyMods};

use crate::platform::{KeyboardLayout, QUIRKS, ScanCode};
use crate::window::{InputEvent, Key, KeyLabel, KeyStroke, Keyboard, without_alt_gr};

/// The keys that type, on an American keyboard, with the scan code that each row starts at.
#[rustfmt::skip]
const ROWS: [(ScanCode, &[KeyCode]); 4] = {
    use KeyCode::*;
    [
        (0x02, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (0x10, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (0x1e, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (0x2b, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ]
};

/// The half of a key press that has come, while the other half may still come.
enum Half {
    Key(KeyCode, KeyMods),
    Character(char, KeyMods),
}

/// Turns miniquad's separate key and character events into the app's input.
#[derive(Default)]
pub struct Keys {
    keyboard: Keyboard,
    layout: KeyboardLayout,
    half: Option<Half>,
    /// The places of the keys that are down, and that miniquad has no name for.
    nameless: Vec<KeyCode>,
}

impl Keys {
    pub fn down(&mut self, code: KeyCode, mods: KeyMods) -> Vec<InputEvent> {
        if let Some(Half::Character(character, _)) = self.half {
            self.half = None;
            return self.press(code, Some(character), mods);
        }
        if QUIRKS.sends_character_first {
            return self.press(code, None, mods);
        }
        let inputs = self.finish();
        self.half = Some(Half::Key(code, mods));
        inputs
    }

    pub fn character(&mut self, character: char, mods: KeyMods) -> Vec<InputEvent> {
        if let Some(Half::Key(code, mods)) = self.half {
            self.half = None;
            return self.press(code, Some(character), mods);
        }
        if !QUIRKS.sends_character_first {
            return Vec::from_iter(text(character, mods));
        }
        let inputs = self.finish();
        self.half = Some(Half::Character(character, mods));
        inputs
    }

    pub fn up(&mut self, code: KeyCode, mods: KeyMods) -> Vec<InputEvent> {
        let mut inputs = self.finish();
        // Nothing says which nameless key this is, so all are let go.
        let places = match code {
            KeyCode::Unknown => std::mem::take(&mut self.nameless),
            _ => vec![code],
        };
        for place in places {
            let modifiers = modifiers_after(code, false, mods);
            inputs.push(self.keyboard.up(key(place), modifiers));
        }
        inputs
    }

    /// Sends on any half of a press that was waiting, since something else has come after it.
    pub fn finish(&mut self) -> Vec<InputEvent> {
        match self.half.take() {
            Some(Half::Key(code, mods)) => self.press(code, None, mods),
            Some(Half::Character(character, mods)) => Vec::from_iter(text(character, mods)),
            None => Vec::new(),
        }
    }

    fn press(&mut self, code: KeyCode, typed: Option<char>, mods: KeyMods) -> Vec<InputEvent> {
        let modifiers = modifiers_after(code, true, mods);
        let place = self.place(code, typed);
        let stroke = KeyStroke {
            place: key(place),
            label: self.label(place, typed, modifiers),
        };
        let mut inputs = vec![self.keyboard.down(stroke, modifiers)];
        let should_type = code == KeyCode::Unknown || scan_code(code).is_some();
        match typed {
            Some(character) => inputs.extend(text(character, mods)),
            None if should_type && !QUIRKS.composes_dead_keys => inputs.push(InputEvent::DeadKey),
            None => {}
        }
        inputs
    }

    fn place(&mut self, code: KeyCode, typed: Option<char>) -> KeyCode {
        if code != KeyCode::Unknown {
            return code;
        }
        let found = typed.and_then(|character| self.layout.place_of(character));
        let place = found.and_then(key_at).unwrap_or(code);
        if !self.nameless.contains(&place) {
            self.nameless.push(place);
        }
        place
    }

    fn label(&self, place: KeyCode, typed: Option<char>, modifiers: Modifiers) -> KeyLabel {
        let Some(scan_code) = scan_code(place) else {
            return KeyLabel::typed(typed, modifiers);
        };
        match (self.layout.label_at(scan_code), typed) {
            (Some(label), _) => KeyLabel::Plain(label),
            // With Ctrl, a Mac gives a letter's number in the alphabet.
            (None, Some(control @ '\x01'..='\x1a')) => {
                KeyLabel::Plain((b'a' + control as u8 - 1).into())
            }
            (None, _) => KeyLabel::typed(typed, modifiers),
        }
    }
}

fn typing_keys() -> impl Iterator<Item = (ScanCode, KeyCode)> {
    let rows = ROWS.into_iter();
    rows.flat_map(|(first, row)| (first..).zip(row.iter().copied()))
}

fn scan_code(wanted: KeyCode) -> Option<ScanCode> {
    typing_keys().find_map(|(scan_code, code)| (code == wanted).then_some(scan_code))
}

fn key_at(wanted: ScanCode) -> Option<KeyCode> {
    typing_keys().find_map(|(scan_code, code)| (scan_code == wanted).then_some(code))
}

fn key(code: KeyCode) -> Key {
    Key::named(format!("{code:?}"))
}

/// A shortcut types nothing.
fn text(character: char, mods: KeyMods) -> Option<InputEvent> {
    let modifiers = without_alt_gr(modifiers(mods));
    let is_shortcut = modifiers.ctrl || modifiers.mac_cmd;
    (!is_shortcut).then_some(InputEvent::Character(character))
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
    Modifiers {
        shift: mods.shift,
        ctrl: mods.ctrl,
        alt: mods.alt,
        mac_cmd: mods.logo && QUIRKS.has_command_key,
        command: mods.logo || (mods.ctrl && !QUIRKS.has_command_key),
    }
}
