//! Takes an error from mlua apart: what went wrong, and which lines led there.

use super::Place;
use crate::rules::sandbox::chunk_name;
use crate::source::{SourceFile, Version};

pub struct Trace<'a> {
    pub root: &'a mlua::Error,
    /// With the place that Lua puts in front, but no traceback.
    pub message: String,
    /// Lines of tracebacks, innermost first.
    frames: Vec<&'a str>,
}

impl<'a> Trace<'a> {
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
        Self {
            root: error,
            message,
            frames: tracebacks.into_iter().rev().flat_map(str::lines).collect(),
        }
    }

    /// A line in the form of a traceback's, to add to an error that may have none.
    pub fn frame(file: &SourceFile, line: usize) -> String {
        format!("\t{}:{line}:", chunk_name(file))
    }

    /// The lines of the rules that were running, innermost first.
    pub(super) fn places<'v>(&self, version: &'v Version) -> Vec<Place<'v>> {
        let frames = self
            .frames
            .iter()
            .filter_map(|frame| frame.strip_prefix('\t'));
        let texts = std::iter::once(&*self.message).chain(frames);
        texts
            .filter_map(|text| Some(split_place(version, text)?.0))
            .collect()
    }

    pub(super) fn bare_message(&self, version: &Version) -> &str {
        let ours = || Some(split_line("[prelude]", &self.message)?.1);
        split_place(version, &self.message)
            .map(|(_, rest)| rest)
            .or_else(ours)
            .unwrap_or(&self.message)
    }
}

fn split_place<'v, 't>(version: &'v Version, text: &'t str) -> Option<(Place<'v>, &'t str)> {
    version.files().find_map(|file| {
        split_line(&chunk_name(file), text).map(|(line, rest)| ((&**file, line), rest))
    })
}

/// Reads `name:12: rest`.
pub(super) fn split_line<'t>(name: &str, text: &'t str) -> Option<(usize, &'t str)> {
    let (line, rest) = text
        .strip_prefix(name)?
        .strip_prefix(':')?
        .split_once(':')?;
    Some((line.parse().ok()?, rest.trim_start()))
}
