//! Warnings about the way that rules are set.

use std::collections::HashSet;

use super::{CheckedFile, LineWarning, paths};
use crate::advice::{Advice, Edit, ParsedFiles, guesses, lines, replacement, sentences};
use crate::api::{FIRST_SNAKE_NAME, RuleKey, Type, spelled};
use crate::game::Settings;
use crate::language::message;
use crate::limits;
use crate::problem::Problem;
use crate::source::outline::{PathStep, UseKind, Value};

pub fn colon_after_rules(checked: &CheckedFile) -> Option<LineWarning> {
    checked.find_in_uses(|used| match used.path.steps.first()? {
        PathStep::Method(name) if used.path.starts_at_global("rules") => {
            let sentence = message!("warning-colon-after-rules", name);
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
        Some(misspelt_word(takes, value)?.after(message!(
            "warning-misspelt-word",
            path = path.to_string(),
            value = value.to_string()
        )))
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
            (Value::Number(whole), Value::Number(rest)) => {
                Some(message!("warning-comma-in-number", whole, rest))
            }
            _ => Some(message!(
                "warning-spare-value",
                path = used.path.to_string()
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
            "length" => message!("warning-grow-now"),
            "direction" => message!("warning-turn-now"),
            "x" | "y" => message!("warning-move-now"),
            _ => return None,
        };
        matches!(rule, "on_eat" | "on_step")
            .then(|| message!("warning-start-only", path = path.to_string()).then(advice))
    })
}

pub fn list_of_messages(checked: &CheckedFile) -> Option<LineWarning> {
    let messages = [PathStep::Field("messages".into())];
    let mut tables = checked.outline.tables.iter();
    let list = tables
        .find(|table| table.has_items_without_keys && table.rule.as_deref() == Some(&messages))?;
    Some(LineWarning::at(
        list.line,
        message!("warning-list-of-messages"),
    ))
}

pub fn repeated_key(checked: &CheckedFile) -> Option<LineWarning> {
    checked.outline.tables.iter().find_map(|table| {
        let mut seen = HashSet::new();
        let mut keys = table.keys.iter();
        let again = keys.find(|key| !seen.insert((&key.text, key.is_number)))?;
        let sentence = message!("warning-repeated-key", key = &again.text);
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
        message!("warning-returned-table"),
    ))
}

/// Warns of a start that the user wrote. A mode's own start may fall off a board that the user has
/// shrunk.
pub fn start_off_the_board(files: ParsedFiles, settings: &Settings) -> Option<Problem> {
    for snake in &settings.snakes {
        for (name, start, size) in [
            ("x", snake.x, settings.width),
            ("y", snake.y, settings.height),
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
                let sentence = message!("warning-start-off-board", axis = name, rule, start, size);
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
    let sentence = message!(
        "warning-too-many-creatures",
        wanted,
        limit = limits::CREATURES
    );
    Some(Problem::new(place.file, place.line, sentence))
}
