//! Takes an error from mlua apart: what went wrong, and which lines led there.

use std::fmt;
use std::sync::Arc;

use crate::live_lua::{PRELUDE_NAME, chunk_name};
use crate::problem::Problem;
use crate::source::SourceFile;

/// A problem on its way through Lua, where `pcall` can catch it and read its text. That text is
/// English, so that a game is the same in every language.
#[derive(Debug)]
pub struct RaisedProblem(pub Problem);

impl fmt::Display for RaisedProblem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let english = Problem {
            sentence: self.0.sentence.in_english().into(),
            ..self.0.clone()
        };
        english.fmt(out)
    }
}

impl std::error::Error for RaisedProblem {}

/// Lets `?` hand a problem to Lua.
impl From<Problem> for mlua::Error {
    fn from(problem: Problem) -> Self {
        Self::external(RaisedProblem(problem))
    }
}

/// An mlua error taken apart into its root cause, its message and its traceback.
pub struct ErrorTrace<'a> {
    pub root: &'a mlua::Error,
    /// The message, with the place that Lua puts in front but no traceback.
    pub message: String,
    /// Lines of tracebacks, innermost first.
    frames: Vec<&'a str>,
}

impl<'a> ErrorTrace<'a> {
    pub fn of(mut error: &'a mlua::Error) -> Self {
        let mut tracebacks: Vec<&str> = Vec::new();
        let message = loop {
            match error {
                mlua::Error::CallbackError {
                    traceback: frames,
                    cause,
                }
                | mlua::Error::WithContext {
                    context: frames,
                    cause,
                } => {
                    tracebacks.push(frames);
                    error = cause;
                }
                mlua::Error::RuntimeError(text)
                | mlua::Error::SyntaxError { message: text, .. } => {
                    let (message, frames) =
                        text.rsplit_once("\nstack traceback:").unwrap_or((text, ""));
                    tracebacks.push(frames);
                    break message.to_owned();
                }
                mlua::Error::BadArgument { pos, .. } => {
                    break format!("bad argument #{pos} to '?' (wrong kind of value)");
                }
                other => break other.to_string(),
            }
        };
        let frames = tracebacks.into_iter().rev().flat_map(str::lines).collect();
        Self {
            root: error,
            message,
            frames,
        }
    }

    /// The lines of these files that were running, innermost first.
    pub fn places(&self, files: &[Arc<SourceFile>]) -> Vec<(Arc<SourceFile>, usize)> {
        let place = |text: &str| {
            files.iter().find_map(|file| {
                let (line, _) = split_line(&chunk_name(&file.name), text)?;
                Some((file.clone(), line))
            })
        };
        let frames = self
            .frames
            .iter()
            .filter_map(|frame| frame.strip_prefix('\t'));
        std::iter::once(&*self.message)
            .chain(frames)
            .filter_map(place)
            .collect()
    }

    /// The message without the place in front of it.
    pub fn bare_message(&self, files: &[Arc<SourceFile>]) -> &str {
        let mut names = files
            .iter()
            .map(|file| chunk_name(&file.name))
            .chain([PRELUDE_NAME.into()]);
        match names.find_map(|name| split_line(&name, &self.message)) {
            Some((_, rest)) => rest,
            None => &self.message,
        }
    }
}

/// A line in the form of a traceback's, to add to an error that may have none.
pub fn frame(file: &SourceFile, line: usize) -> String {
    format!("\t{}:{line}:", chunk_name(&file.name))
}

/// Reads `name:12: rest`.
pub fn split_line<'t>(name: &str, text: &'t str) -> Option<(usize, &'t str)> {
    let (line, rest) = text
        .strip_prefix(name)?
        .strip_prefix(':')?
        .split_once(':')?;
    Some((line.parse().ok()?, rest.trim_start()))
}
