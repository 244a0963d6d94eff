//! Warnings about the way that rules are set.

use std::collections::HashSet;

use super::{CheckedFile, LineWarning, paths};
use crate::advice::{Advice, Edit, ParsedFiles, guesses, lines, replacement, sentences};
use crate::api::{FIRST_SNAKE_NAME, RuleKey, Type, spelled};
use crate::game::Settings;
use crate::limits;
use crate::problem::Problem;
use crate::source::outline::{PathStep, UseKind, Value};

pub fn colon_after_rules(checked: &CheckedFile) -> Option<LineWarning> {
    checked.find_in_uses(|used| match used.path.steps.first()? {
        PathStep::Method(name) if used.path.starts_at_global("rules") => {
            let sentence = format!("Write a dot here, not a colon: `rules.{name}`.");
            Some(Advice::with_edit(
                sentence,
                Edit::Member(replacement(name, &format!(".{name}"))),
            ))
        }
        _ => None,
    })
}

/// Warns of what the schema will refuse once the line runs.
pub fn unknown_rule_or_word(checked: &CheckedFile) -> Option<LineWarning> {
    if checked.outline.assigned.contains("rules") {
        return None;
    }
    checked.find_in_uses(|used| {
        let path = &used.path;
        if !path.starts_at_global("rules") {
            return None;
        }
        if let Some((name, record)) = paths::unknown_setting(&path.steps) {
            return Some(sentences::unknown_setting(name, record));
        }
        let UseKind::Written { value, .. } = &used.role else {
            return None;
        };
        let takes = paths::rule(&path.steps)?.value()?;
        Some(misspelt_word(takes, value)?.after(format!("`{path}` cannot be {value}.")))
    })
}

fn misspelt_word(takes: Type, value: &Value) -> Option<Advice> {
    let Value::Text(given) = value else {
        return None;
    };
    let words = takes.words()?.words;
    if words.contains(&&**given) {
        return None;
    }
    let guess = guesses::closest(given, words.iter().copied())?;
    Some(Advice::did_you_mean(given, guess))
}

/// Warns of `rules.speed = 7,5`, which Lua reads as 7 and a spare 5.
pub fn spare_value(checked: &CheckedFile) -> Option<LineWarning> {
    checked.find_in_uses(|used| {
        let UseKind::Written { value, spare } = &used.role else {
            return None;
        };
        if !used.path.starts_at_global("rules") {
            return None;
        }
        match (value, spare.as_ref()?) {
            (Value::Number(whole), Value::Number(rest)) => Some(format!(
                "Lua stops reading this number at the comma. \
                 Write a decimal with a dot, as in `{whole}.{rest}`, and a big number with no comma."
            )),
            _ => Some(format!(
                "`{}` takes one value, so what follows the comma does nothing.",
                used.path
            )),
        }
    })
}

/// Warns of `rules.snake.length = 20` after a meal, in a game in which no snake starts again.
pub fn start_set_too_late(checked: &CheckedFile) -> Option<LineWarning> {
    let mut files = checked.files.version.files();
    if files.any(|file| file.text.contains("respawn")) {
        return None;
    }
    checked.find_in_uses(|used| {
        let path = &used.path;
        if !(used.is_write() && path.starts_at_global("rules") && path.field(0) == Some("snake")) {
            return None;
        }
        let (rule, _) = paths::signature(&checked.outline.functions[used.function?])?;
        let advice = match path.field(1)? {
            "length" => "To make it longer now, use `snake:grow(cells)`.",
            "direction" => "To turn it now, return a direction from `rules.steer`.",
            "x" | "y" => "To move it now, use `snake:respawn(x, y)`.",
            _ => return None,
        };
        matches!(rule, "on_eat" | "on_step")
            .then(|| format!("`{path}` only says how the snake starts. {advice}"))
    })
}

pub fn list_of_messages(checked: &CheckedFile) -> Option<LineWarning> {
    let messages = [PathStep::Field("messages".into())];
    let mut tables = checked.outline.tables.iter();
    let list = tables
        .find(|table| table.has_items_without_keys && table.rule.as_deref() == Some(&messages))?;
    Some(LineWarning::at(
        list.line,
        "These messages would show at 1 point, 2 points, and so on. \
         Give each its score, as in `{ [100] = \"Good\" }`.",
    ))
}

pub fn repeated_key(checked: &CheckedFile) -> Option<LineWarning> {
    checked.outline.tables.iter().find_map(|table| {
        let mut seen = HashSet::new();
        let mut keys = table.keys.iter();
        let again = keys.find(|key| !seen.insert((&key.text, key.is_number)))?;
        let sentence = format!(
            "This table has `{}` twice, and only the last one counts. Change one, or delete it.",
            again.text
        );
        Some(LineWarning::at(again.line, sentence))
    })
}

/// A bare `return` is a fair way to switch off the rest of a file, and a module may be checked alone.
pub fn returned_table(checked: &CheckedFile) -> Option<LineWarning> {
    if !checked.is_main_file() {
        return None;
    }
    let mut returns = checked.outline.returns.iter();
    let returned = returns.find(|found| found.function.is_none() && found.value == Value::Table)?;
    Some(LineWarning::at(
        returned.line,
        "The game does not use what a rules file returns. \
         Set each rule instead, as in `rules.speed = 12`.",
    ))
}

/// Warns of a start that the user wrote. A mode's own start may fall off a board that the user has
/// shrunk.
pub fn start_off_the_board(files: ParsedFiles, settings: &Settings) -> Option<Problem> {
    for snake in &settings.snakes {
        for (name, start, size, extent) in [
            ("x", snake.x, settings.width, "wide"),
            ("y", snake.y, settings.height, "high"),
        ] {
            let Some(start) = start.filter(|&start| start > size) else {
                continue;
            };
            let path: Vec<RuleKey> = match &*snake.name {
                FIRST_SNAKE_NAME => vec!["snake".into(), name.into()],
                rival => vec!["rivals".into(), rival.into(), name.into()],
            };
            if let Some(place) = lines::last_setting(files, &path) {
                let rule = spelled(&path);
                let sentence =
                    format!("`{rule}` is {start}, but the board is only {size} cells {extent}.");
                return Some(Problem::new(place.file, place.line, sentence));
            }
        }
    }
    None
}

pub fn too_many_creatures(files: ParsedFiles, settings: &Settings) -> Option<Problem> {
    let wanted: usize = settings.creatures.values().map(|kind| kind.count).sum();
    let most = settings.creatures.values().max_by_key(|kind| kind.count)?;
    if wanted <= limits::CREATURES {
        return None;
    }
    let place = lines::last_setting(files, &["creatures".into(), (*most.name).into()])?;
    let sentence = format!(
        "The creatures' counts add up to {wanted}, but a board holds only {}.",
        limits::CREATURES
    );
    Some(Problem::new(place.file, place.line, sentence))
}
