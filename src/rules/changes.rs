//! Says in words what a save changed.

use std::collections::{BTreeMap, BTreeSet};

use super::book::{Book, hook_at};
use super::host::Host;
use super::schema::Hook;
use super::value::{Definition, Key, Table, Value, spelled};
use crate::source::Version;
use crate::text::{listed, one_line};

const LONGEST_VALUE: usize = 30;

pub fn between(old: &Host, new: &Host, is_under_way: bool) -> Vec<String> {
    let (old_book, new_book) = (old.book.borrow(), new.book.borrow());
    let (old, new) = (old.version.borrow(), new.version.borrow());
    let mut changes = Vec::new();
    let only_in = |one: &Version, other: &Version, news: &str| -> Vec<String> {
        let names = one
            .required
            .keys()
            .filter(|name| !other.required.contains_key(*name));
        names
            .map(|name| format!("{}: {news}", one_line(name, LONGEST_VALUE)))
            .collect()
    };
    changes.extend(only_in(&new, &old, "on"));
    changes.extend(only_in(&old, &new, "off"));
    compare_tables(
        &[],
        &old_book.file,
        &new_book.file,
        &mut |path, mut change| {
            // A plain value beside a function is only the first answer, and the hook's line says more.
            let is_function =
                |hook| [&old_book, &new_book].map(|book| !book.written(hook).is_empty());
            if hook_at(path).is_some_and(|hook| is_function(hook)[0] != is_function(hook)[1]) {
                return;
            }
            let is_start = matches!(
                path[path.len() - 1].name(),
                Some("length" | "direction" | "x" | "y")
            );
            if is_under_way && is_start && path[0].name() != Some("foods") {
                change += " (next game)";
            }
            changes.push(change);
        },
    );
    for &hook in Hook::ALL {
        let later = if is_under_way && hook == Hook::OnStart {
            " (next game)"
        } else {
            ""
        };
        changes.extend(compare_hook(hook, &old_book, &new_book, [&old, &new]).map(|it| it + later));
    }
    changes.extend(compare_variables(&old, &new));
    if changes.is_empty() && old.fingerprint() != new.fingerprint() {
        changes.push("the code changed".into());
    }
    changes
}

fn compare_tables(path: &[Key], old: &Table, new: &Table, note: &mut impl FnMut(&[Key], String)) {
    let noun = match path {
        [key] if matches!(key.name(), Some("foods" | "tiles" | "rivals")) => {
            key.name().map(|it| it.trim_end_matches('s'))
        }
        _ => None,
    };
    for key in old
        .entries
        .keys()
        .chain(new.entries.keys())
        .collect::<BTreeSet<_>>()
    {
        let path = [path, std::slice::from_ref(key)].concat();
        let name = spelled(&path).replacen("rules.", "", 1);
        let change = match (old.entries.get(key), new.entries.get(key), noun) {
            (old, new, _) if old == new => continue,
            (Some(Value::Table(old)), Some(Value::Table(new)), _) => {
                compare_tables(&path, old, new, note);
                continue;
            }
            (None, _, Some(noun)) => format!("new {noun}: {key}"),
            (_, None, Some(noun)) => format!("{noun} gone: {key}"),
            (Some(Value::Function(_)), Some(Value::Function(_)), _) => format!("{name} changed"),
            (Some(_), Some(_), _) if key.name() == Some("map") => format!("{name} changed"),
            (old, new, _) => format!("{name}: {} → {}", bare(old), bare(new)),
        };
        note(&path, change);
    }
}

fn compare_hook(
    hook: Hook,
    old_book: &Book,
    new_book: &Book,
    versions: [&Version; 2],
) -> Option<String> {
    let (name, old, new) = (hook.word(), old_book.written(hook), new_book.written(hook));
    // What a file that came or went brings with it is told by that file's name.
    let lasting = |chain: &[Definition]| -> Vec<Definition> {
        let is_in_both = |it: &&Definition| {
            versions.iter().any(|files| files.main.name == it.file.name)
                || versions
                    .iter()
                    .all(|files| files.file_named(&it.file.name).is_some())
        };
        chain.iter().filter(is_in_both).cloned().collect()
    };
    let plain = |book: &Book| book.file.get(name).map(|value| bare(Some(value)));
    Some(match (old.len(), new.len()) {
        _ if lasting(old) == lasting(new) => return None,
        (0, 1) => plain(old_book).map_or(format!("new: {name}"), |it| {
            format!("{name}: {it} → a function")
        }),
        (_, 0) => plain(new_book).map_or(format!("{name} is gone"), |it| {
            format!("{name}: a function → {it}")
        }),
        (before, now) if now > before => {
            let times = if now == 2 {
                "twice".into()
            } else {
                format!("{now} times")
            };
            let is_one_file = new.iter().all(|it| it.file.name == new[0].file.name);
            let place = |it: &Definition| {
                if is_one_file {
                    it.line.to_string()
                } else {
                    format!("{}:{}", it.file.name, it.line)
                }
            };
            let places = listed(new.iter().map(place), "and");
            format!(
                "{name} now runs {times}: {}{places}",
                if is_one_file { "lines " } else { "" }
            )
        }
        _ => format!("{name} changed"),
    })
}

fn compare_variables(old: &Version, new: &Version) -> Vec<String> {
    let none = BTreeMap::new();
    let mut changes = Vec::new();
    for file in new.files() {
        let before = if file.name == new.main.name {
            Some(&old.main)
        } else {
            old.file_named(&file.name)
        };
        let Some(before) = before else { continue };
        let before = if before == file {
            &none
        } else {
            &before.outline().variables
        };
        for (name, was) in before {
            if let Some(now) = file.outline().variables.get(name).filter(|now| *now != was) {
                changes.push(format!(
                    "{name}: {} → {}",
                    one_line(was, LONGEST_VALUE),
                    one_line(now, LONGEST_VALUE)
                ));
            }
        }
    }
    changes
}

/// As it is said aloud, without quotes.
fn bare(value: Option<&Value>) -> String {
    match value {
        None => "none".into(),
        Some(Value::Text(text)) => one_line(text, LONGEST_VALUE),
        Some(Value::Table(table)) if table.entries.is_empty() => "none".into(),
        Some(Value::Table(table)) => {
            let entries = table
                .entries
                .iter()
                .map(|(key, value)| format!("{key} {}", bare(Some(value))));
            one_line(&entries.collect::<Vec<_>>().join(", "), 2 * LONGEST_VALUE)
        }
        Some(other) => shown(other),
    }
}

/// As a script would write it.
pub fn shown(value: &Value) -> String {
    match value {
        Value::Flag(flag) => flag.to_string(),
        Value::Number(number) => ((number * 1e6).round() / 1e6).to_string(),
        Value::Text(text) => format!("\"{}\"", one_line(text, LONGEST_VALUE)),
        Value::Table(_) => "{}".into(),
        Value::Function(_) => "a function".into(),
    }
}
