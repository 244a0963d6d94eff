//! Turns whatever went wrong into one sentence that says what to do, at the line to do it on.

mod characters;
mod doubts;
mod habits;
pub mod modules;
pub mod names;
mod runtime;
mod slips;
mod syntax;
mod trace;

pub use doubts::doubt;
pub use slips::{Slips, check_loaded};
pub use trace::Trace;

use super::check::Mistake;
use super::host::Host;
use super::sandbox::Runaway;
use super::settings::FIRST_NAME;
use super::value::Key;
use crate::game::Settings;
use crate::limits;
use crate::problem::Problem;
use crate::source::tokens::Code;
use crate::source::{SourceFile, Version};

/// A line of a file.
type Place<'a> = (&'a SourceFile, usize);

pub fn compile(host: &Host, file: &SourceFile) -> Result<mlua::Function, Problem> {
    if let Some(fault) = &file.fault {
        return Err(Problem::new(file, fault.line(), fault.to_string()));
    }
    host.sandbox
        .compile(file, &host.globals)
        .map_err(|error| syntax::explain(file, &Trace::of(&error).message))
}

pub fn explain(host: &Host, error: &mlua::Error, runaway: Option<Runaway>) -> Problem {
    let version = host.version.borrow().clone();
    let trace = Trace::of(error);
    let places = trace.places(&version);
    let innermost = places.first().copied().unwrap_or((&version.main, 1));
    let runaway =
        runaway.or(matches!(trace.root, mlua::Error::MemoryError(_)).then_some(Runaway::Memory));
    let ((file, line), sentence) = if let Some(runaway) = runaway {
        explain_runaway(runaway, &places, innermost)
    } else if let Some(problem) = trace.root.downcast_ref::<Problem>() {
        return problem.clone();
    } else if let Some(Mistake { sentence, path }) = trace.root.downcast_ref() {
        let place = match places.first() {
            Some(&(file, line)) => (file, key_line(file, line, path)),
            None => last_mention(&version, path).unwrap_or(innermost),
        };
        (place, sentence.clone())
    } else {
        (
            innermost,
            runtime::explain(&version, innermost, trace.bare_message(&version)),
        )
    };
    Problem::new(file, line, sentence)
}

fn explain_runaway<'a>(
    runaway: Runaway,
    places: &[Place<'a>],
    innermost: Place<'a>,
) -> (Place<'a>, String) {
    let loops = places.iter().flat_map(|&(file, line)| {
        let around = file
            .outline()
            .loops
            .iter()
            .filter(move |it| (it.line..=it.last_line).contains(&line));
        around.rev().map(move |it| ((file, it.line), it.counts))
    });
    // A `for` ends by itself, so the innermost loop of any other kind is the likelier culprit.
    let culprit = loops.clone().find(|(_, counts)| !counts).or(loops.last());
    let (million, milliseconds) = (
        limits::INSTRUCTIONS / 1_000_000,
        limits::RUN_TIME.as_millis(),
    );
    match (runaway, culprit) {
        (Runaway::Work, Some((place, false))) => (
            place,
            "This loop never ends, or takes too long, so it was stopped. Something inside it must change what it tests.".into(),
        ),
        (Runaway::Work, Some((place, true))) => (
            place,
            format!(
                "This loop takes too long, so it was stopped: the limit is {million} million instructions or {milliseconds} ms a step."
            ),
        ),
        (Runaway::Work, None) => (
            innermost,
            "This never ends or takes too long, so it was stopped. Does a function call itself for ever?"
                .into(),
        ),
        (Runaway::Pattern, _) => (
            innermost,
            "This pattern takes too long to match, so it was stopped. Use fewer `*`, `+` and `-` in it."
                .into(),
        ),
        (Runaway::Memory, _) => {
            let limit = limits::MEMORY_BYTES / (1024 * 1024);
            let sentence = format!(
                "The rules use too much memory: the limit is {limit} MB. Does a table or a text grow for ever?"
            );
            (culprit.map_or(innermost, |(place, _)| place), sentence)
        }
        (Runaway::Printing, _) => {
            let limit = limits::PRINT_BYTES / 1024;
            (
                innermost,
                format!(
                    "This prints too much: the limit is {limit} KB a step. Is it in a loop that never ends?"
                ),
            )
        }
    }
}

/// Lua blames a whole table's closing line; this finds the key inside it that is at fault.
fn key_line(file: &SourceFile, line: usize, path: &[Key]) -> usize {
    let path: Vec<String> = path.iter().map(Key::to_string).collect();
    let keys = file
        .outline()
        .keys
        .iter()
        .filter(|key| key.closing_line == line && path.ends_with(&key.path));
    keys.max_by_key(|key| key.path.len())
        .map_or(line, |key| key.line)
}

/// For a rule that turned out wrong after loading: the last line of the user's that names it.
fn last_mention<'a>(version: &'a Version, path: &[Key]) -> Option<Place<'a>> {
    let names: Vec<String> = path.iter().map(Key::to_string).collect();
    let (first, last) = (names.first()?, names.last()?);
    version
        .files()
        .filter(|file| !file.is_built_in())
        .find_map(|file| {
            let code = Code::of(&file.text);
            let mut rule = "";
            let mut found = None;
            for (index, token) in code.0.iter().enumerate() {
                if code.before(index, 2).text == "rules" {
                    rule = token.text;
                }
                if rule == first
                    && token.unquoted() == last
                    && matches!(code.at(index + 1).text, "=" | "]")
                {
                    found = Some((&**file, token.line));
                }
            }
            found
        })
}

/// A start that a mode set may fall off a board that the user has shrunk; it is moved in quietly.
pub fn check_starts(version: &Version, settings: &Settings) -> Result<(), Problem> {
    for spec in &settings.snakes {
        for (name, start, size, extent) in [
            ("x", spec.x, settings.width, "wide"),
            ("y", spec.y, settings.height, "high"),
        ] {
            let Some(start) = start.filter(|&start| start > size) else {
                continue;
            };
            let path: Vec<Key> = match &*spec.name {
                FIRST_NAME => vec!["snake".into(), name.into()],
                rival => vec!["rivals".into(), rival.into(), name.into()],
            };
            if let Some((file, line)) = last_mention(version, &path) {
                let rule = super::value::spelled(&path);
                return Err(Problem::new(
                    file,
                    line,
                    format!("`{rule}` is {start}, but the board is only {size} cells {extent}."),
                ));
            }
        }
    }
    Ok(())
}
