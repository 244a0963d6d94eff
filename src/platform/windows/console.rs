//! The program is a console program, so that a terminal waits for it and can pipe it. The console
//! that a double-click brings is closed at once; from Windows 11 24H2 the manifest keeps it away.

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FALSE, TRUE};
use windows_sys::Win32::System::Console::{
    CTRL_CLOSE_EVENT, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
    SetConsoleCtrlHandler, SetStdHandle,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONWARNING, MB_SETFOREGROUND, MessageBoxW};
use windows_sys::core::{BOOL, w};

/// Windows ends a program five seconds after its console was closed, or when its handler returns.
const CLOSING_TIME: Duration = Duration::from_secs(5);

static IS_ASKED_TO_CLOSE: AtomicBool = AtomicBool::new(false);

/// Closes the console if it was made for this program alone.
pub fn leave_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the list is as long as the call is told.
    let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) };
    if count != 1 {
        return;
    }
    let streams = [
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    for (stream, is_on_console) in streams {
        if is_on_console {
            // Its number may go to a file next, which must not get our lines.
            // SAFETY: Rust takes a null handle as a stream that leads nowhere.
            unsafe { SetStdHandle(stream, null_mut()) };
        }
    }
    // SAFETY: nothing writes to the console from here on.
    unsafe { FreeConsole() };
}

/// Shows the text in a dialog, if there is no standard error to read it on.
pub fn alert(text: &str) {
    if !io::stderr().as_raw_handle().is_null() {
        return;
    }
    let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
    let style = MB_ICONWARNING | MB_SETFOREGROUND;
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("Moonsnake"), style) };
}

/// Tells whether a logout, Ctrl+C or a closed terminal has asked the window to close.
pub struct CloseSignal {}

impl CloseSignal {
    pub fn listen() -> Self {
        // SAFETY: the handler is a plain function, which may run on any thread.
        unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
        Self {}
    }

    pub fn has_come(&self) -> bool {
        IS_ASKED_TO_CLOSE.load(Ordering::Relaxed)
    }
}

/// Asks the window to close, and returns whether it had been asked before.
pub fn ask_to_close() -> bool {
    IS_ASKED_TO_CLOSE.swap(true, Ordering::Relaxed)
}

extern "system" fn on_console_event(event: u32) -> BOOL {
    let is_second_time = ask_to_close();
    if event == CTRL_CLOSE_EVENT {
        std::thread::sleep(CLOSING_TIME);
    }
    // A second Ctrl+C does not wait.
    if is_second_time { FALSE } else { TRUE }
}
