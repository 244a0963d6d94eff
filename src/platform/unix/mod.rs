//! What Linux and macOS share.

mod signals;
mod sleep;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::os::fd::AsFd;
use std::os::unix::fs::FileTypeExt;
use std::path::PathBuf;
use std::process::Stdio;

use macroquad::miniquad::window;
pub use signals::CloseSignal;
pub use sleep::{Alarm, Sleeper};

use super::desktop;

pub fn arguments() -> Vec<OsString> {
    std::env::args_os().collect()
}

/// A command, as the user must type it.
pub fn command_line(words: &[&str]) -> String {
    shlex::try_join(words.iter().copied()).unwrap_or_default()
}

/// Does nothing, since a double-click opens no console on Unix.
pub fn leave_own_console() {}

/// Shows the text in a dialog, if nobody is there to read standard error.
pub fn alert(text: &str) {
    if has_reader() {
        return;
    }
    for mut dialog in desktop::dialogs(text) {
        // The dialog outlives the program, so that a shell script is never kept waiting.
        dialog.stdout(Stdio::null()).stderr(Stdio::null());
        if dialog.spawn().is_ok() {
            return;
        }
    }
}

/// Whether anybody reads standard error. A desktop starts a program with no terminal, and sends its
/// errors to a log.
fn has_reader() -> bool {
    let errors = io::stderr().as_fd().try_clone_to_owned().map(File::from);
    let metadata = errors.and_then(|errors| errors.metadata());
    let is_piped = metadata.is_ok_and(|metadata| metadata.file_type().is_fifo());
    is_piped || io::stderr().is_terminal() || File::open("/dev/tty").is_ok()
}

/// Xlib ends the whole program when a driver cannot draw, and this is the last chance to say so.
pub fn on_exit(last_words: extern "C" fn()) {
    // SAFETY: a plain function lasts as long as the program.
    unsafe { libc::atexit(last_words) };
}

pub fn is_device_error(error: &io::Error) -> bool {
    error.raw_os_error() == Some(libc::EIO)
}

/// On Unix, an open file never keeps another program out.
pub fn is_sharing_violation(_: &io::Error) -> bool {
    false
}

/// The system's own window, for full screen and dropped files. On Unix, miniquad gets those right.
pub struct NativeWindow {}

impl NativeWindow {
    pub fn adopt() -> Self {
        Self {}
    }

    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        window::set_fullscreen(is_full_screen);
    }

    pub fn take_dropped(&mut self) -> Vec<PathBuf> {
        let files = macroquad::input::get_dropped_files();
        files.into_iter().filter_map(|file| file.path).collect()
    }
}
