//! All that differs between Windows, macOS and Linux. Each has a module with the same names in it.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

#[cfg(target_os = "macos")]
use macos as desktop;
#[cfg(unix)]
use unix as system;
#[cfg(all(unix, not(target_os = "macos")))]
use x11 as desktop;
#[cfg(windows)]
use {windows as desktop, windows as system};

pub use desktop::{KeyboardLayout, QUIRKS};
pub use system::{
    Alarm, CloseSignal, NativeWindow, Sleeper, alert, arguments, command_line, is_device_error,
    is_sharing_violation, leave_own_console, on_exit,
};

/// The ways of one system that the rest of the program must allow for.
pub struct PlatformQuirks {
    /// What the system reports for one notch of the wheel.
    pub wheel_notch: f32,
    /// Whether the system tells of a character before the key that typed it.
    pub sends_character_first: bool,
    pub composes_dead_keys: bool,
    /// Whether shortcuts are on Cmd.
    pub has_command_key: bool,
    /// Whether the system tells a watcher that a writer has closed a file.
    pub tells_when_written: bool,
}

/// A key's place, as a PC keyboard numbers it.
pub type ScanCode = u8;
