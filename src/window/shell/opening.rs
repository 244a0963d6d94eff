//! Opens the window, or finds out why it cannot. miniquad only panics, so its words must do.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::conf::Conf;

use crate::language::{Message, tr};
use crate::{platform, terminal};

static IS_OPENING: AtomicBool = AtomicBool::new(false);

/// Runs `frames` in a new window, and returns when that is closed.
pub fn start(
    conf: Conf,
    frames: impl Future<Output = ()> + 'static,
) -> Result<(), OpenWindowError> {
    IS_OPENING.store(true, Ordering::Relaxed);
    platform::on_exit(tell_if_still_opening);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !IS_OPENING.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async {
            IS_OPENING.store(false, Ordering::Relaxed);
            frames.await;
        });
    }));
    let was_opening = IS_OPENING.swap(false, Ordering::Relaxed);
    let Err(panic) = ran else {
        return Ok(());
    };
    let words = match panic.downcast_ref::<String>() {
        Some(words) => words.as_str(),
        None => panic.downcast_ref::<&str>().unwrap_or(&""),
    };
    if was_opening {
        return Err(OpenWindowError::from_panic(words));
    }
    platform::alert(&tr!("shell-crashed", words));
    panic::resume_unwind(panic)
}

extern "C" fn tell_if_still_opening() {
    if IS_OPENING.load(Ordering::Relaxed) {
        let sentence = tr!("shell-no-open-gl");
        terminal::note(&sentence);
        platform::alert(&sentence);
    }
}

/// What the computer lacks that the window needs: a display, a shared library or OpenGL.
#[derive(Debug, PartialEq)]
pub enum OpenWindowError {
    Display,
    Library(String),
    OpenGl,
}

impl OpenWindowError {
    fn from_panic(words: &str) -> Self {
        if words.contains("XOpenDisplay") {
            return Self::Display;
        }
        let mut names = words.split('"');
        match names.find(|name| name.starts_with("lib")) {
            Some(library) => Self::Library(library.into()),
            // All else that miniquad does before the first frame is to set up drawing.
            None => Self::OpenGl,
        }
    }

    /// `alternative` is a clause that says what works where there is no display.
    pub fn sentence(&self, alternative: impl Into<Message>) -> String {
        match self {
            Self::Display => tr!("shell-no-display", alternative = alternative.into()),
            Self::Library(name) => tr!("shell-no-library", name),
            Self::OpenGl => tr!("shell-no-open-gl"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_panic_is_told_as_its_cause() {
        let cause = OpenWindowError::from_panic;
        assert_eq!(cause("XOpenDisplay() failed!"), OpenWindowError::Display);
        assert_eq!(
            cause("WGL: ARB_create_context required!"),
            OpenWindowError::OpenGl
        );
        assert_eq!(
            cause(r#"X11 backend failed: LibraryNotFound(DlOpenError("libXi.so.6"))"#),
            OpenWindowError::Library("libXi.so.6".into())
        );
    }
}
