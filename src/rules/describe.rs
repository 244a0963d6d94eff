//! A script's values in words. No code of the script's runs, so looking changes nothing.

use mlua::{Table, Value};
use serde::{Deserialize, Serialize};

use super::handle::Handle;
use super::read;
use crate::text::{exact_number, one_line, short_number};

const MAX_CHARACTERS: usize = 60;
/// The entries of a table that are shown on one line.
const MAX_ENTRIES: usize = 8;
/// The entries of a table that opens, with those of the tables inside it.
const MAX_TREE_ENTRIES: usize = 200;
const MAX_TREE_DEPTH: usize = 5;

/// How exactly a fraction is written.
#[derive(Clone, Copy)]
pub enum Digits {
    /// Two after the point, which is enough to watch a game by.
    Few,
    /// As many as `print` would show.
    All,
}

/// A value on one line, with the first entries of a table.
pub fn value(value: &Value, digits: Digits) -> String {
    let brief = |value: &Value| brief(value, digits);
    let text = match value {
        Value::Table(table) => {
            let shown = |(index, (key, value)): (usize, (Value, Value))| match index {
                MAX_ENTRIES => "…".into(),
                _ if key.as_usize() == Some(index + 1) => brief(&value),
                _ => format!("{} = {}", key_name(&key), brief(&value)),
            };
            let entries = first_entries(table, MAX_ENTRIES + 1)
                .into_iter()
                .enumerate();
            format!("{{{}}}", Vec::from_iter(entries.map(shown)).join(", "))
        }
        other => brief(other),
    };
    one_line(&text, MAX_CHARACTERS)
}

/// A table as a list that opens, or one entry in such a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ValueTree {
    pub text: String,
    pub entries: Vec<ValueTree>,
}

impl ValueTree {
    pub fn of(table: &Value) -> Self {
        let mut room = MAX_TREE_ENTRIES;
        Self::with_entries(value(table, Digits::All), table, MAX_TREE_DEPTH, &mut room)
    }

    /// How many entries it has at any depth, counting itself.
    pub fn size(&self) -> usize {
        1 + self.entries.iter().map(Self::size).sum::<usize>()
    }

    fn with_entries(text: String, whole: &Value, depth: usize, room: &mut usize) -> Self {
        let mut entries = Vec::new();
        if let (Value::Table(table), 1.., 1..) = (whole, depth, *room) {
            let mut own = first_entries(table, *room + 1);
            let has_more = own.len() > *room;
            own.truncate(*room);
            *room -= own.len();
            for (key, inner) in own {
                let text = format!("{} = {}", key_name(&key), value(&inner, Digits::All));
                entries.push(Self::with_entries(text, &inner, depth - 1, room));
            }
            if has_more {
                entries.push(Self::with_entries("…".into(), &Value::Nil, 0, room));
            }
        }
        Self { text, entries }
    }
}

fn first_entries(table: &Table, count: usize) -> Vec<(Value, Value)> {
    let mut entries: Vec<(Value, Value)> = table.pairs().flatten().take(count).collect();
    entries.sort_by_cached_key(|(key, _)| (!key.is_integer(), key.as_integer(), key_name(key)));
    entries
}

fn key_name(key: &Value) -> String {
    one_line(brief(key, Digits::All).trim_matches('"'), MAX_CHARACTERS)
}

fn brief(value: &Value, digits: Digits) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Integer(integer) => integer.to_string(),
        Value::Number(number) => match digits {
            Digits::Few => short_number(*number),
            Digits::All => exact_number(*number),
        },
        Value::String(text) => format!("\"{}\"", read::start_of(text, MAX_CHARACTERS)),
        Value::Function(_) => "function".into(),
        other => Handle::of(other).map_or("{…}".into(), |handle| handle.label()),
    }
}
