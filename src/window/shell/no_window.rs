//! Why a window did not open. miniquad only panics, so its words are all that there is to go by.

#[derive(Debug, PartialEq)]
pub enum NoWindow {
    Display,
    Library(String),
    OpenGl,
}

impl NoWindow {
    pub(super) fn from_panic(words: &str) -> Self {
        if words.contains("XOpenDisplay") {
            return Self::Display;
        }
        let mut names = words.split('"');
        match names.find(|name| name.starts_with("lib")) {
            Some(library) => Self::Library(library.into()),
            // All else that it does before the first frame is to set up drawing.
            None => Self::OpenGl,
        }
    }

    /// `without_one` says what works where there is no display.
    pub fn sentence(&self, without_one: &str) -> String {
        const OR_THE_PAGE: &str = "or open moonsnake.html in a browser instead";
        match self {
            Self::Display => format!("There is no display to open a window on, but {without_one}."),
            Self::Library(name) => {
                format!("The window needs {name}, which is missing. Install it, {OR_THE_PAGE}.")
            }
            Self::OpenGl => format!(
                "The window needs OpenGL 2, which this computer does not offer. \
                 Install its graphics driver, {OR_THE_PAGE}."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_panic_is_told_as_its_cause() {
        let cause = NoWindow::from_panic;
        assert_eq!(cause("XOpenDisplay() failed!"), NoWindow::Display);
        assert_eq!(cause("WGL: ARB_create_context required!"), NoWindow::OpenGl);
        assert_eq!(
            cause(r#"X11 backend failed: LibraryNotFound(DlOpenError("libXi.so.6"))"#),
            NoWindow::Library("libXi.so.6".into())
        );
    }
}
