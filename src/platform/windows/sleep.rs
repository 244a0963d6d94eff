//! Lets the window's thread sleep until Windows or another thread has something for it.

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::ptr::null;
use std::sync::Arc;
use std::time::Duration;

use windows_sys::Win32::Foundation::WAIT_TIMEOUT;
use windows_sys::Win32::System::Threading::{CreateEventW, SetEvent};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    MWMO_INPUTAVAILABLE, MsgWaitForMultipleObjectsEx, QS_ALLINPUT,
};

/// A handle that ends a [`Sleeper`]'s sleep from any thread. A ring while the sleeper is awake ends
/// its next sleep.
#[derive(Clone)]
pub struct Alarm(Arc<OwnedHandle>);

impl Default for Alarm {
    fn default() -> Self {
        // SAFETY: this asks for a nameless event, which resets itself when it has ended a wait.
        let event = unsafe { CreateEventW(null(), 0, 0, null()) };
        assert!(
            !event.is_null(),
            "a program that has just started can make an event"
        );
        // SAFETY: the handle is new, and nothing else has it.
        Self(Arc::new(unsafe { OwnedHandle::from_raw_handle(event) }))
    }
}

impl Alarm {
    pub fn ring(&self) {
        // SAFETY: the handle is open for as long as `self` lasts.
        unsafe { SetEvent(self.0.as_raw_handle()) };
    }
}

/// Puts the window's thread to sleep.
pub struct Sleeper(Alarm);

impl Sleeper {
    pub fn new(alarm: Alarm) -> Self {
        Self(alarm)
    }

    pub fn wakes_on_input(&self) -> bool {
        true
    }

    /// Says whether input or the alarm ended the sleep early.
    pub fn sleep(&self, longest: Duration) -> bool {
        let Self(Alarm(event)) = self;
        let event = event.as_raw_handle();
        let milliseconds = longest.as_micros().div_ceil(1000) as u32;
        // SAFETY: the call is told of one handle, which is open.
        let ending = unsafe {
            MsgWaitForMultipleObjectsEx(1, &event, milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE)
        };
        ending != WAIT_TIMEOUT
    }
}
