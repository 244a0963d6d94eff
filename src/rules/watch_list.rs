//! A script's globals as short texts. No code of the script's runs, so looking changes nothing.

use std::collections::BTreeSet;

use mlua::Value as Lua;

use super::host::Host;
use super::primitives::Handle;
use crate::text::{one_line, short_number};

const MOST_VARIABLES: usize = 40;
const MOST_ENTRIES: usize = 8;
const LONGEST_VALUE: usize = 60;

pub fn variables(host: &Host) -> Vec<(String, String)> {
    let version = host.version.borrow();
    let names: BTreeSet<&String> = version
        .files()
        .flat_map(|file| &file.outline().assigned)
        .collect();
    let values = names.into_iter().filter_map(|name| {
        let value: Lua = host.globals.raw_get(name.as_str()).ok()?;
        (!value.is_function())
            .then(|| (name.clone(), one_line(&shown(&value, true), LONGEST_VALUE)))
    });
    values.take(MOST_VARIABLES).collect()
}

fn shown(value: &Lua, is_outermost: bool) -> String {
    match value {
        Lua::Nil => "nil".into(),
        Lua::Boolean(flag) => flag.to_string(),
        Lua::Integer(integer) => integer.to_string(),
        Lua::Number(number) => short_number(*number),
        Lua::String(text) => {
            let bytes = text.as_bytes();
            format!(
                "\"{}\"",
                String::from_utf8_lossy(&bytes[..bytes.len().min(4 * LONGEST_VALUE)])
            )
        }
        Lua::Table(table) if is_outermost => {
            let mut entries: Vec<(Lua, Lua)> =
                table.pairs().flatten().take(MOST_ENTRIES + 1).collect();
            entries.sort_by_cached_key(|(key, _)| (key.as_integer(), shown(key, false)));
            let entries = (1..).zip(&entries).map(|(at, (key, value))| match key {
                _ if at > MOST_ENTRIES as i64 => "…".into(),
                _ if key.as_integer() == Some(at) => shown(value, false),
                _ => format!(
                    "{} = {}",
                    shown(key, false).trim_matches('"'),
                    shown(value, false)
                ),
            });
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        Lua::Function(_) => "function".into(),
        other => Handle::of(other).map_or("{…}".into(), |handle| handle.label()),
    }
}
