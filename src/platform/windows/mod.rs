//! What is particular to Windows.

mod console;
mod sleep;
mod window;

use std::ffi::OsString;
use std::io;

pub use console::{CloseSignal, alert, leave_own_console};
pub use sleep::{Alarm, Sleeper};
pub use window::NativeWindow;
use windows_sys::Win32::Foundation::{
    ERROR_CRC, ERROR_IO_DEVICE, ERROR_LOCK_VIOLATION, ERROR_SHARING_VIOLATION, WIN32_ERROR,
};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW,
};

use super::{PlatformQuirks, ScanCode};

pub const QUIRKS: PlatformQuirks = PlatformQuirks {
    wheel_notch: 120.0,
    sends_character_first: false,
    composes_dead_keys: true,
    has_command_key: false,
    tells_when_written: false,
};

/// Windows leaves it to each program to expand a `*`.
pub fn arguments() -> Vec<OsString> {
    wild::args_os().collect()
}

/// A command, as the user must type it. cmd.exe knows only double quotes, and no name has one.
pub fn command_line(words: &[&str]) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || r"-_./\:".contains(character);
    let quoted = words.iter().map(|&word| {
        if !word.is_empty() && word.chars().all(is_plain) {
            return word.to_owned();
        }
        // A backslash before the closing quote would cancel it, unless it is doubled.
        let backslashes = &word[word.trim_end_matches('\\').len()..];
        format!("\"{word}{backslashes}\"")
    });
    quoted.collect::<Vec<_>>().join(" ")
}

/// Does nothing, since no library ends the program behind its back on Windows.
pub fn on_exit(_: extern "C" fn()) {}

pub fn is_device_error(error: &io::Error) -> bool {
    matches!(code(error), Some(ERROR_CRC | ERROR_IO_DEVICE))
}

/// Whether another program has the file open, and will not share it.
pub fn is_sharing_violation(error: &io::Error) -> bool {
    matches!(
        code(error),
        Some(ERROR_SHARING_VIOLATION | ERROR_LOCK_VIOLATION)
    )
}

fn code(error: &io::Error) -> Option<WIN32_ERROR> {
    error.raw_os_error().map(i32::cast_unsigned)
}

/// Looks up what is printed on a key. On Windows, miniquad names a key only by its place.
#[derive(Default)]
pub struct KeyboardLayout {}

impl KeyboardLayout {
    pub fn label_at(&self, place: ScanCode) -> Option<char> {
        const DEAD_KEY_MARK: u32 = 1 << 31;
        // SAFETY: these only look numbers up in the thread's layout.
        let label = unsafe {
            let virtual_key = MapVirtualKeyW(place.into(), MAPVK_VSC_TO_VK);
            MapVirtualKeyW(virtual_key, MAPVK_VK_TO_CHAR)
        };
        char::from_u32(label & !DEAD_KEY_MARK).filter(|label| !label.is_control())
    }

    pub fn place_of(&self, _: char) -> Option<ScanCode> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_quoted_for_cmd() {
        let line = command_line(&["moonsnake", "My Snake", r"a\b", r"R&D\"]);
        assert_eq!(line, r#"moonsnake "My Snake" a\b "R&D\\""#);
    }
}
