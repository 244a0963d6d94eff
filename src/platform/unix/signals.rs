//! A logout, a shutdown or a closed terminal asks the window to close, as its button does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::flag;

/// A flag that is set when a signal asks the program to close.
pub struct CloseSignal(Arc<AtomicBool>);

impl CloseSignal {
    pub fn listen() -> Self {
        let has_come = Arc::new(AtomicBool::new(false));
        register(&has_come);
        Self(has_come)
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

fn register(has_come: &Arc<AtomicBool>) {
    for signal in [SIGTERM, SIGHUP, SIGINT] {
        if is_ignored(signal) {
            continue;
        }
        if signal == SIGINT {
            // A second Ctrl+C does not wait.
            _ = flag::register_conditional_default(signal, has_come.clone());
        }
        _ = flag::register(signal, has_come.clone());
    }
}

/// `nohup` starts a program with SIGHUP ignored, and it must stay so.
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeroes are a valid `sigaction`, and with no new action the call only reads.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
