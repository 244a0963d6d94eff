//! The desktop on Linux: X11, or XWayland.

mod input_queue;

use std::cell::OnceCell;
use std::process::Command;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

pub use self::input_queue::InputQueue;
use super::{PlatformQuirks, ScanCode};

pub const QUIRKS: PlatformQuirks = PlatformQuirks {
    wheel_notch: 1.0,
    sends_character_first: true,
    composes_dead_keys: false,
    has_command_key: false,
    tells_when_written: cfg!(target_os = "linux"),
};

/// X11 numbers each key this much higher than its scan code.
const KEY_CODE_OFFSET: u8 = 8;
/// From the 1 to the slash: the four rows that type.
const TYPING_KEYS: std::ops::Range<ScanCode> = 0x02..0x36;

/// Looks up where a character is on the keyboard. On X11, miniquad names a key by its Latin letter,
/// and tells nothing of a key that has none.
#[derive(Default)]
pub struct KeyboardLayout {
    server: OnceCell<Option<RustConnection>>,
}

impl KeyboardLayout {
    pub fn label_at(&self, _: ScanCode) -> Option<char> {
        None
    }

    /// The server is asked each time, because the user may have changed the layout.
    pub fn place_of(&self, character: char) -> Option<ScanCode> {
        let connect = || x11rb::connect(None).ok().map(|(server, _screen)| server);
        let server = self.server.get_or_init(connect).as_ref()?;
        let first = TYPING_KEYS.start + KEY_CODE_OFFSET;
        let request = server.get_keyboard_mapping(first, TYPING_KEYS.len() as u8);
        let mapping = request.ok()?.reply().ok()?;
        // The news of changed layouts would pile up unread.
        while let Ok(Some(_)) = server.poll_for_event() {}

        let is_wanted = |symbol: &u32| Keysym::new(*symbol).key_char() == Some(character);
        let keys = mapping.keysyms.chunks(mapping.keysyms_per_keycode.into());
        // A character may be on several keys. The one that needs the fewest modifiers is meant.
        let found = keys.zip(TYPING_KEYS).filter_map(|(symbols, place)| {
            let level = symbols.iter().position(is_wanted)?;
            Some((level, place))
        });
        found.min().map(|(_level, place)| place)
    }
}

/// The commands that show a text in a dialog on GNOME, KDE and plain X11. Each is told to take the
/// text as it is.
pub fn dialogs(text: &str) -> Vec<Command> {
    let mut zenity = Command::new("zenity");
    zenity.args(["--error", "--no-markup", "--title=Moonsnake"]);
    zenity.arg(format!("--text={text}"));
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
    let mut kdialog = Command::new("kdialog");
    kdialog.args(["--title=Moonsnake", &format!("--error=<qt>{escaped}</qt>")]);
    let mut xmessage = Command::new("xmessage");
    xmessage.args(["-center", &format!("Moonsnake: {text}")]);
    vec![zenity, kdialog, xmessage]
}
