//! What miniquad leaves undone on Windows: the first size, full screen, drops and drags.

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::{null, null_mut};

use macroquad::miniquad::window::dpi_scale;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MONITOR_DEFAULTTONEAREST, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{ReleaseCapture, SetCapture, VK_PROCESSKEY};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    DefWindowProcW, FindWindowExW, GWL_STYLE, GetWindowLongW, GetWindowPlacement, GetWindowRect,
    GetWindowThreadProcessId, SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE, SWP_NOZORDER,
    SetWindowLongW, SetWindowPlacement, SetWindowPos, WINDOWPLACEMENT, WM_DROPFILES, WM_KEYDOWN,
    WM_LBUTTONDOWN, WM_LBUTTONUP, WM_QUERYENDSESSION, WS_OVERLAPPEDWINDOW,
};
use windows_sys::core::w;

use super::console::ask_to_close;

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

/// The Win32 window that miniquad has opened. The handle is that of this thread's window, which is
/// what makes each call below safe.
pub struct NativeWindow {
    handle: HWND,
    before_full_screen: Option<WINDOWPLACEMENT>,
}

impl NativeWindow {
    /// Takes over the window that miniquad has opened on this thread.
    pub fn adopt() -> Self {
        let window = Self {
            handle: find_own_window(),
            before_full_screen: None,
        };
        // SAFETY: the function has the form that is asked for, and needs no data.
        unsafe { SetWindowSubclass(window.handle, Some(on_message), 0, 0) };
        window.fit_to_desktop();
        window
    }

    /// miniquad would go to the first screen, and would not come back to the old size.
    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        if is_full_screen {
            let mut placement = WINDOWPLACEMENT {
                length: size_of::<WINDOWPLACEMENT>() as u32,
                ..Default::default()
            };
            // SAFETY: the structure says how long it is.
            unsafe { GetWindowPlacement(self.handle, &mut placement) };
            self.before_full_screen = Some(placement);
            self.set_frame(false);
            self.move_to(self.monitor().rcMonitor);
        } else if let Some(placement) = self.before_full_screen.take() {
            self.set_frame(true);
            // SAFETY: Windows filled this in.
            unsafe { SetWindowPlacement(self.handle, &placement) };
        }
    }

    pub fn take_dropped(&mut self) -> Vec<PathBuf> {
        DROPPED.take()
    }

    /// miniquad takes the first size as pixels, whatever the scaling and the size of the screen.
    fn fit_to_desktop(&self) {
        let mut now = RECT::default();
        // SAFETY: it writes one rectangle.
        unsafe { GetWindowRect(self.handle, &mut now) };
        let desktop = self.monitor().rcWork;
        let (left, right) = centred(now.right - now.left, desktop.left, desktop.right);
        let (top, bottom) = centred(now.bottom - now.top, desktop.top, desktop.bottom);
        self.move_to(RECT {
            left,
            top,
            right,
            bottom,
        });
    }

    fn monitor(&self) -> MONITORINFO {
        let mut info = MONITORINFO {
            cbSize: size_of::<MONITORINFO>() as u32,
            ..Default::default()
        };
        // SAFETY: the structure says how long it is.
        unsafe {
            let monitor = MonitorFromWindow(self.handle, MONITOR_DEFAULTTONEAREST);
            GetMonitorInfoW(monitor, &mut info);
        }
        info
    }

    fn move_to(&self, place: RECT) {
        let width = place.right - place.left;
        let height = place.bottom - place.top;
        // SAFETY: it takes only numbers.
        unsafe {
            SetWindowPos(
                self.handle,
                null_mut(),
                place.left,
                place.top,
                width,
                height,
                SWP_NOZORDER,
            )
        };
    }

    fn set_frame(&self, has_frame: bool) {
        let frame = WS_OVERLAPPEDWINDOW.cast_signed();
        let only_the_frame = SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER;
        // SAFETY: these take only numbers.
        unsafe {
            let style = GetWindowLongW(self.handle, GWL_STYLE);
            let style = if has_frame {
                style | frame
            } else {
                style & !frame
            };
            SetWindowLongW(self.handle, GWL_STYLE, style);
            SetWindowPos(self.handle, null_mut(), 0, 0, 0, 0, only_the_frame);
        }
    }
}

/// The two ends of a length, scaled as the display is, in the middle of the room that there is.
fn centred(length: i32, start: i32, end: i32) -> (i32, i32) {
    let room = end - start;
    let length = room.min((length as f32 * dpi_scale()) as i32);
    let first = start + (room - length) / 2;
    (first, first + length)
}

/// miniquad does not give its handle out, and another game may be open too.
fn find_own_window() -> HWND {
    let mut window = null_mut();
    // SAFETY: these only ask about windows, and the class's name ends in a zero.
    unsafe {
        loop {
            window = FindWindowExW(null_mut(), window, w!("MINIQUADAPP"), null());
            assert!(!window.is_null(), "miniquad has opened a window");
            if GetWindowThreadProcessId(window, null_mut()) == GetCurrentThreadId() {
                return window;
            }
        }
    }
}

/// Sees each message before miniquad does.
unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // SAFETY: Windows calls this on the window's thread, with the values that go with the message.
    unsafe {
        match message {
            // miniquad would read each file, and abort on a folder.
            WM_DROPFILES => {
                let paths = dropped_paths(first as HDROP);
                DROPPED.with_borrow_mut(|dropped| dropped.extend(paths));
                return 0;
            }
            // An input method has used this key, so the code must not get it too.
            WM_KEYDOWN if first == usize::from(VK_PROCESSKEY) => {
                return DefWindowProcW(window, message, first, second);
            }
            // So that a drag which ends outside the window does end.
            WM_LBUTTONDOWN => _ = SetCapture(window),
            WM_LBUTTONUP => _ = ReleaseCapture(),
            WM_QUERYENDSESSION => _ = ask_to_close(),
            _ => {}
        }
        DefSubclassProc(window, message, first, second)
    }
}

/// # Safety
/// `drop` must have come with `WM_DROPFILES`. It is freed here.
unsafe fn dropped_paths(drop: HDROP) -> Vec<PathBuf> {
    const HOW_MANY: u32 = u32::MAX;
    let mut paths = Vec::new();
    // SAFETY: each name gets the room that it asked for, and one more for its zero.
    unsafe {
        for index in 0..DragQueryFileW(drop, HOW_MANY, null_mut(), 0) {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut name = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, name.as_mut_ptr(), length + 1);
            name.pop();
            paths.push(OsString::from_wide(&name).into());
        }
        DragFinish(drop);
    }
    paths
}
