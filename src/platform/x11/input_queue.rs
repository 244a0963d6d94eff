//! Looks into Xlib's queue of events, which miniquad keeps to itself.

use std::ffi::{c_int, c_long, c_void};
use std::os::fd::RawFd;

use libloading::Library;

type Display = *mut c_void;
/// The size that Xlib gives every event.
type Event = [c_long; 24];

/// miniquad asks for such an event at each move of the mouse, even over other programs' windows.
const RAW_MOTION: c_int = 35;

/// The events that have come for the window, and that miniquad has not yet taken.
pub struct InputQueue {
    display: Display,
    socket: RawFd,
    count_pending: unsafe extern "C" fn(Display) -> c_int,
    take_of_kind: unsafe extern "C" fn(Display, c_int, *mut Event) -> c_int,
    /// Keeps Xlib loaded, since the functions above are in it.
    _xlib: Library,
}

impl InputQueue {
    /// Finds the queue through the OpenGL context. `None` if miniquad had to use EGL in place of
    /// GLX.
    pub fn of_window() -> Option<Self> {
        // SAFETY: miniquad has loaded both libraries, and each function has the type in its manual.
        unsafe {
            let gl = Library::new("libGL.so.1").ok()?;
            let current_display =
                gl.get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay");
            let display = current_display.ok()?();
            if display.is_null() {
                return None;
            }
            let xlib = Library::new("libX11.so.6").ok()?;
            let socket_of =
                xlib.get::<unsafe extern "C" fn(Display) -> c_int>(b"XConnectionNumber");
            Some(Self {
                display,
                socket: socket_of.ok()?(display),
                count_pending: *xlib.get(b"XPending").ok()?,
                take_of_kind: *xlib.get(b"XCheckTypedEvent").ok()?,
                _xlib: xlib,
            })
        }
    }

    /// The display's socket, which can be read when more events have come.
    pub fn socket(&self) -> RawFd {
        self.socket
    }

    pub fn has_events(&self) -> bool {
        let mut unwanted = Event::default();
        // SAFETY: the display is open for as long as the window, and this is the window's thread.
        unsafe {
            while (self.take_of_kind)(self.display, RAW_MOTION, &mut unwanted) != 0 {}
            (self.count_pending)(self.display) > 0
        }
    }
}
