//! Turns whatever went wrong into one sentence that says what to do, at the line to do it on.
//!
//! A problem is red, and starts from something that Lua or the schema has refused. A warning is
//! gold, and is a guess from the text. Nothing here decides whether a file loads.

mod edits;
mod files;
pub mod guesses;
mod lines;
mod marks;
mod missing;
mod mistake;
mod modules;
mod other_languages;
mod runaway;
mod runtime;
mod sentences;
mod syntax;
mod unset;
mod warnings;

use std::sync::Arc;

pub use missing::{MissingWork, no_speed_in_turns};
pub use mistake::{
    Access, GivenValue, KeptValueError, Limit, PrimitiveErrorKind, RuleErrorKind, ScriptError,
    ValueError, WantedValue,
};
pub use syntax::explain as explain_syntax;
pub use warnings::first as warning;

use crate::game::GameWork;
use crate::language::{Message, message};
use crate::live_lua::Runaway;
use crate::problem::Problem;
use crate::source::{SourceFile, Version};
use edits::{Advice, Edit, replacement};
use files::ParsedFiles;
use runtime::RuntimeMessage;

/// A line of a file.
#[derive(Clone, Copy)]
struct FileLine<'a> {
    file: &'a SourceFile,
    line: usize,
}

/// Why a script stopped, with the lines that were running.
pub struct ScriptStop<'a> {
    pub kind: StopCause<'a>,
    /// The lines of the rules that were running, innermost first.
    pub places: Vec<(Arc<SourceFile>, usize)>,
    /// Whether it stopped in a function that play made before a save. Its place is then in the text
    /// of that time.
    pub is_in_old_code: bool,
    /// Globals that this script was given, besides the standard ones.
    pub own_globals: &'a [&'a str],
}

/// What stopped a script: its budget, the game's checks or Lua itself.
pub enum StopCause<'a> {
    Runaway(Runaway),
    /// The budget ran out in the game's own work for the rules, with none of their code running.
    Chore(GameWork),
    Mistake(&'a ScriptError),
    /// Lua's own words, without the place that it puts in front.
    Lua(&'a str),
}

pub fn explain(version: &Version, failure: &ScriptStop) -> Problem {
    let files = ParsedFiles::of(version).given(failure.own_globals);
    let places: Vec<FileLine> = (failure.places.iter())
        .map(|(file, line)| FileLine { file, line: *line })
        .collect();
    let innermost = places.first().copied();
    let (place, mut advice) = match failure.kind {
        StopCause::Runaway(runaway) => {
            let (place, sentence) = runaway::explain(files, runaway, &places);
            (place, sentence.into())
        }
        StopCause::Chore(game_work) => {
            let (place, sentence) = runaway::explain_chore(files, game_work);
            (place, sentence.into())
        }
        StopCause::Mistake(mistake) => explain_mistake(files, mistake, innermost),
        StopCause::Lua(message) => {
            let place = innermost.unwrap_or(files.start());
            let error = RuntimeMessage::read(message);
            (place, runtime::explain(files, place, &error))
        }
    };
    if failure.is_in_old_code {
        advice.edit = None;
        advice.sentence = advice.sentence.then(message!("runtime-old-code"));
    }
    advice.at(place.file, place.line)
}

/// Returns the warning for a call that was refused, in rules that have played on all the same.
pub fn hidden_by_pcall(mistake: &ScriptError) -> Message {
    mistake.message().then(message!("runtime-hidden-by-pcall"))
}

/// Marks a text as code, for an item of a list in a sentence.
pub fn as_code(code: &str) -> String {
    format!("`{code}`")
}

fn explain_mistake<'a>(
    files: ParsedFiles<'a>,
    mistake: &ScriptError,
    innermost: Option<FileLine<'a>>,
) -> (FileLine<'a>, Advice) {
    let mut place = innermost.unwrap_or(files.start());
    match mistake {
        ScriptError::UnsetGlobal { name, line } => {
            place.line = *line;
            return (place, unset::explain(files, place, name));
        }
        ScriptError::LeftOut(name) => return (place, unset::explain(files, place, name)),
        ScriptError::InRule { path, .. } if innermost.is_some() => {
            place.line = lines::of_key(place, path);
        }
        ScriptError::InRule { path, .. } => {
            place = lines::last_setting(files, path).unwrap_or(place)
        }
        _ => {}
    }
    if mistake.may_come_from_nil()
        && let Some(advice) = unset::explain_any(files, place)
    {
        return (place, advice);
    }
    (place, mistake.advice())
}
