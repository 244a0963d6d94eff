//! Says in words what a save changed.

use std::collections::BTreeSet;

use super::host::Host;
use super::rule_values::{RuleValues, hook_at};
use super::value::{Definition, RuleTable, RuleValue, read_alike};
use crate::api::rules::Hook;
use crate::api::{RuleKey, spelled};
use crate::language::{Message, message};
use crate::source::Version;
use crate::text::one_line;

const MAX_VALUE: usize = 30;

/// The rules on one side of a save.
struct Rules<'a> {
    version: &'a Version,
    values: &'a RuleValues,
}

struct Save<'a> {
    old: Rules<'a>,
    new: Rules<'a>,
    is_under_way: bool,
}

pub fn between(old: &Host, new: &Host) -> Vec<Message> {
    let save = Save {
        old: Rules {
            version: &old.loader.version(),
            values: &old.values.borrow(),
        },
        new: Rules {
            version: &new.loader.version(),
            values: &new.values.borrow(),
        },
        is_under_way: new.world.borrow().step > 0,
    };
    let mut changes = Vec::new();
    changes.extend(
        only_in(save.new.version, save.old.version).map(|name| message!("change-file-on", name)),
    );
    changes.extend(
        only_in(save.old.version, save.new.version).map(|name| message!("change-file-off", name)),
    );
    changes.extend(save.in_table(
        &[],
        &save.old.values.from_files,
        &save.new.values.from_files,
    ));
    changes.extend(Hook::ALL.iter().filter_map(|&hook| save.in_hook(hook)));
    changes.extend(save.in_variables());
    changes.extend(save.in_pictures());
    if changes.is_empty() && save.old.version.fingerprint() != save.new.version.fingerprint() {
        changes.push(message!("change-code"));
    }
    changes
}

/// The names that one version requires and the other does not.
fn only_in(one: &Version, other: &Version) -> impl Iterator<Item = String> {
    let names = one
        .required
        .keys()
        .filter(|name| !other.required.contains_key(*name));
    names.map(|name| one_line(name, MAX_VALUE))
}

impl Save<'_> {
    fn in_pictures(&self) -> Vec<Message> {
        let old = self.old.version.pictures.so_far();
        let new = self.new.version.pictures.so_far();
        let has_changed = |name: &&String| old.get(*name).is_some_and(|old| *old != new[*name]);
        let names = new.keys().filter(has_changed);
        names
            .map(|name| message!("change-picture", name = one_line(name, MAX_VALUE)))
            .collect()
    }

    fn in_table(&self, path: &[RuleKey], old: &RuleTable, new: &RuleTable) -> Vec<Message> {
        let mut changes = Vec::new();
        let keys: BTreeSet<&RuleKey> = old.entries.keys().chain(new.entries.keys()).collect();
        for key in keys {
            let path = key.clone().under(path);
            match (old.entries.get(key), new.entries.get(key)) {
                (old, new)
                    if read_alike(old, new)
                        || self.has_become_or_stopped_being_a_function(&path) => {}
                (Some(RuleValue::Table(old)), Some(RuleValue::Table(new))) => {
                    changes.extend(self.in_table(&path, old, new))
                }
                (old, new) if self.waits_for_next_game(&path) => changes.push(message!(
                    "change-next-game",
                    change = in_value(&path, old, new)
                )),
                (old, new) => changes.push(in_value(&path, old, new)),
            }
        }
        changes
    }

    /// A plain value beside a function is only the first answer, and the hook's line says more.
    fn has_become_or_stopped_being_a_function(&self, path: &[RuleKey]) -> bool {
        hook_at(path).is_some_and(|hook| {
            self.old.values.written(hook).is_empty() != self.new.values.written(hook).is_empty()
        })
    }

    fn waits_for_next_game(&self, path: &[RuleKey]) -> bool {
        let setting = path.last().and_then(RuleKey::name);
        let is_of_a_snake = matches!(path[0].name(), Some("snake" | "rivals"));
        let is_start = is_of_a_snake && matches!(setting, Some("length" | "direction" | "x" | "y"));
        let is_seed = path[0].name() == Some("seed");
        self.is_under_way && (is_start || is_seed)
    }

    fn in_hook(&self, hook: Hook) -> Option<Message> {
        let name = hook.word();
        let old = self.old.values.written(hook);
        let new = self.new.values.written(hook);
        if self.read_alike(old, new) {
            return None;
        }
        let plain = |rules: &Rules| rules.values.from_files.get(name).map(said);
        let function = message!("change-a-function");
        let change = match (old.len(), new.len()) {
            (0, 1) => match plain(&self.old) {
                Some(value) => message!("change-value", name, old = value, new = function),
                None => message!("change-new", name),
            },
            (_, 0) => match plain(&self.new) {
                Some(value) => message!("change-value", name, old = function, new = value),
                None => message!("change-gone", name),
            },
            (before, times) if before < times => {
                message!("change-runs-more", name, times, places = places(new))
            }
            _ => message!("change-changed", name),
        };
        let is_for_next_game = self.is_under_way && hook == Hook::OnStart;
        Some(if is_for_next_game {
            message!("change-next-game", change)
        } else {
            change
        })
    }

    /// What a file that came or went brings with it is told by that file's name, so it is left out.
    fn read_alike(&self, old: &[Definition], new: &[Definition]) -> bool {
        let versions = [self.old.version, self.new.version];
        let is_in_both = |definition: &&Definition| {
            let name = &definition.file.name;
            versions.iter().any(|version| version.main.name == *name)
                || versions
                    .iter()
                    .all(|version| version.file_named(name).is_some())
        };
        let old: Vec<&Definition> = old.iter().filter(is_in_both).collect();
        let new: Vec<&Definition> = new.iter().filter(is_in_both).collect();
        old.len() == new.len() && old.iter().zip(new).all(|(old, new)| old.reads_like(new))
    }

    fn in_variables(&self) -> Vec<Message> {
        let mut changes = Vec::new();
        for file in self.new.version.files() {
            let before = if file.name == self.new.version.main.name {
                Some(&self.old.version.main)
            } else {
                self.old.version.file_named(&file.name)
            };
            let Some(before) = before.filter(|before| *before != file) else {
                continue;
            };
            for (name, was) in &before.fingerprints().variables {
                if let Some(now) = file.fingerprints().variables.get(name)
                    && now != was
                {
                    let [old, new] = [was, now].map(|value| one_line(value, MAX_VALUE));
                    changes.push(message!("change-value", name, old, new));
                }
            }
        }
        changes
    }
}

fn in_value(path: &[RuleKey], old: Option<&RuleValue>, new: Option<&RuleValue>) -> Message {
    let name = spelled(path).replacen("rules.", "", 1);
    let key = &path[path.len() - 1];
    let table_of_kinds = match path {
        [table, _] => table
            .name()
            .filter(|name| matches!(*name, "foods" | "tiles" | "rivals" | "creatures" | "keys")),
        _ => None,
    };
    match (old, new, table_of_kinds) {
        (None, _, Some(table)) => message!("change-new-kind", table, name = key.to_string()),
        (_, None, Some(table)) => message!("change-kind-gone", table, name = key.to_string()),
        (Some(RuleValue::Function(_)), Some(RuleValue::Function(_)), _) => {
            message!("change-changed", name)
        }
        (None, _, _) if key.name() == Some("map") => message!("change-new", name),
        (Some(_), Some(_), _) if key.name() == Some("map") => message!("change-changed", name),
        _ => {
            let [old, new] = [old, new].map(|value| value.map_or(message!("change-none"), said));
            message!("change-value", name, old, new)
        }
    }
}

fn places(definitions: &[Definition]) -> Message {
    let first_file = &definitions[0].file.name;
    if definitions
        .iter()
        .all(|definition| definition.file.name == *first_file)
    {
        let lines = definitions.iter().map(|definition| definition.line);
        return message!("change-lines", lines = Message::all_of(lines));
    }
    let place = |definition: &Definition| format!("{}:{}", definition.file.name, definition.line);
    Message::all_of(definitions.iter().map(place))
}

/// Writes a value as it is said aloud, without quotes.
fn said(value: &RuleValue) -> Message {
    match value {
        RuleValue::Flag(flag) => flag.to_string().into(),
        RuleValue::Number(number) => ((number * 1e6).round() / 1e6).to_string().into(),
        RuleValue::Text(text) => one_line(text, MAX_VALUE).into(),
        RuleValue::Function(_) => message!("change-a-function"),
        RuleValue::Table(table) if table.entries.is_empty() => message!("change-none"),
        RuleValue::Table(table) => {
            let is_list = (table.entries.keys().zip(1..))
                .all(|(key, position)| *key == RuleKey::Number(position));
            let entries = table.entries.iter().map(|(key, value)| {
                if is_list {
                    said(value)
                } else {
                    Message::joined([key.to_string().into(), said(value)], " ")
                }
            });
            Message::list(entries).on_one_line(2 * MAX_VALUE)
        }
    }
}
