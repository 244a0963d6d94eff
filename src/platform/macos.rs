//! The Mac's desktop.

use std::os::fd::RawFd;
use std::process::Command;

use super::{PlatformQuirks, ScanCode};

pub const QUIRKS: PlatformQuirks = PlatformQuirks {
    wheel_notch: 40.0,
    sends_character_first: false,
    composes_dead_keys: false,
    has_command_key: true,
    tells_when_written: false,
};

/// The user's keyboard layout. A Mac tells both a key's place and its character, so there is
/// nothing to look up.
#[derive(Default)]
pub struct KeyboardLayout {}

impl KeyboardLayout {
    pub fn label_at(&self, _: ScanCode) -> Option<char> {
        None
    }

    pub fn place_of(&self, _: char) -> Option<ScanCode> {
        None
    }
}

/// The window's queue of input, which never exists on a Mac: its events come through no socket that
/// could be waited on.
pub enum InputQueue {}

impl InputQueue {
    pub fn of_window() -> Option<Self> {
        None
    }

    pub fn socket(&self) -> RawFd {
        match *self {}
    }

    pub fn has_events(&self) -> bool {
        match *self {}
    }
}

/// The commands that can show a text in a dialog. The text is an argument of the AppleScript, and
/// never a part of it.
pub fn dialogs(text: &str) -> Vec<Command> {
    let script = "on run words_given\n\
        display alert \"Moonsnake\" message (item 1 of words_given)\n\
        end run";
    let mut command = Command::new("osascript");
    command.args(["-e", script, "--", text]);
    vec![command]
}
