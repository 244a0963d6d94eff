//! Turns whatever went wrong into one sentence that says what to do, at the line to do it on.

mod characters;
mod doubts;
mod habits;
mod mistake;
mod modules;
mod names;
mod runtime;
mod sentences;
mod slips;
mod syntax;

use std::sync::Arc;

pub use mistake::{Access, Complaint, Given, Limit, Mistake, PrimitiveFault, RuleFault, Wanted};

use crate::api::{FIRST_SNAKE_NAME, Key, spelled};
use crate::game::{Chore, Settings};
use crate::limits;
use crate::problem::Problem;
use crate::source::tokens::Code;
use crate::source::{SourceFile, Version};

/// A line of a file.
type Place<'a> = (&'a SourceFile, usize);

/// Why a script stopped, and where.
pub struct Failure<'a> {
    pub kind: FailureKind<'a>,
    /// The lines of the rules that were running, innermost first.
    pub places: Vec<(Arc<SourceFile>, usize)>,
    /// It was in a function that play made before a save. Its place is in the text of that time.
    pub is_in_old_code: bool,
}

pub enum FailureKind<'a> {
    Runaway(Runaway),
    Mistake(&'a Mistake),
    /// Lua's own words, without the place that it puts in front.
    Lua(&'a str),
}

/// Why the budget stopped a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runaway {
    Work,
    /// The game's own work for the rules.
    Chore(Chore),
    Pattern,
    Memory,
    Printing,
}

/// For a file that does not compile, given Lua's words and its line.
pub fn explain_syntax(file: &SourceFile, line: usize, message: &str) -> Problem {
    syntax::explain(file, line, message)
}

/// A slip that can be seen in the text of rules that play all the same.
pub fn warning(version: &Version, settings: &Settings) -> Option<Problem> {
    slips::first(version, None)
        .or_else(|| check_starts(version, settings).err())
        .or_else(|| doubts::doubt(version, settings))
}

pub fn explain(version: &Version, failure: &Failure) -> Problem {
    let places: Vec<Place> = failure
        .places
        .iter()
        .map(|(file, line)| (&**file, *line))
        .collect();
    let innermost = places.first().copied().unwrap_or((&version.main, 1));
    let ((file, line), mut sentence) = match failure.kind {
        FailureKind::Runaway(Runaway::Chore(chore)) if places.is_empty() => {
            explain_chore(version, chore)
        }
        FailureKind::Runaway(runaway) => explain_runaway(runaway, &places, innermost),
        FailureKind::Mistake(mistake) => {
            let place = match (mistake, places.first()) {
                (Mistake::UnsetGlobal { line, .. }, _) => (innermost.0, *line),
                (Mistake::InRule { path, .. }, Some(&(file, line))) => {
                    (file, key_line(file, line, path))
                }
                (Mistake::InRule { path, .. }, None) => {
                    last_mention(version, path).unwrap_or(innermost)
                }
                _ => innermost,
            };
            (place, mistake.to_string())
        }
        FailureKind::Lua(message) => (innermost, runtime::explain(version, innermost, message)),
    };
    if failure.is_in_old_code {
        sentence +=
            " This function was made in play and keeps its old code. Restart to use the new.";
    }
    let problem = Problem::new(file, line, sentence);
    slips::first(version, Some(&problem)).unwrap_or(problem)
}

fn explain_chore(version: &Version, chore: Chore) -> (Place<'_>, String) {
    let (rule, work, advice) = match chore {
        Chore::PlacingFood => ("food_count", "Finding room for the food", "less food"),
        Chore::PlacingSnakes => ("rivals", "Finding room for the snakes", "fewer snakes"),
        Chore::SteeringBots => ("rivals", "Steering the bots", "fewer bots"),
        Chore::JudgingCrashes => ("rivals", "Judging the crashes", "fewer snakes"),
    };
    let place = last_mention(version, &[rule.into()]).unwrap_or((&version.main, 1));
    let million = limits::INSTRUCTIONS / 1_000_000;
    let sentence = format!(
        "{work} takes too long: the limit is {million} million instructions a step. \
         Use {advice} or a smaller board."
    );
    (place, sentence)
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
    let million = limits::INSTRUCTIONS / 1_000_000;
    match (runaway, culprit) {
        (Runaway::Work | Runaway::Chore(_), Some((place, false))) => (
            place,
            "This loop never ends, or takes too long, so it was stopped. Something inside it must change what it tests.".into(),
        ),
        (Runaway::Work | Runaway::Chore(_), Some((place, true))) => (
            place,
            format!(
                "This loop takes too long, so it was stopped: the limit is {million} million instructions a step."
            ),
        ),
        (Runaway::Work | Runaway::Chore(_), None) => (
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
                    && matches!(code.at(index + 1).text, "=" | "]" | "." | "[")
                {
                    found = Some((&**file, token.line));
                }
            }
            found
        })
}

/// A start that a mode set may fall off a board that the user has shrunk; it is moved in quietly.
fn check_starts(version: &Version, settings: &Settings) -> Result<(), Problem> {
    for spec in &settings.snakes {
        for (name, start, size, extent) in [
            ("x", spec.x, settings.width, "wide"),
            ("y", spec.y, settings.height, "high"),
        ] {
            let Some(start) = start.filter(|&start| start > size) else {
                continue;
            };
            let path: Vec<Key> = match &*spec.name {
                FIRST_SNAKE_NAME => vec!["snake".into(), name.into()],
                rival => vec!["rivals".into(), rival.into(), name.into()],
            };
            if let Some((file, line)) = last_mention(version, &path) {
                let rule = spelled(&path);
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
