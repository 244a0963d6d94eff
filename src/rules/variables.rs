//! A script's variables as short texts. No code of the script's runs, so looking changes nothing.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mlua::{Table, Value};
use rustc_hash::FxHashSet;

use super::handle::Handle;
use super::host::Host;
use super::read;
use crate::api::{LEFT_OUT_GLOBALS, LOADER_GLOBALS, STANDARD_GLOBALS};
use crate::live_lua::Upvalue;
use crate::text::{one_line, short_number};

const MAX_VARIABLES: usize = 40;
/// A view is made at every step, so a script with a huge number of globals shows only some.
const MAX_LOOKED_AT: usize = 200;
const MAX_ENTRIES: usize = 8;
const MAX_VALUE: usize = 60;

/// The globals, and the `local`s that the user's own hooks use.
pub fn list(host: &Host) -> Vec<(String, String)> {
    let globals = host.environment.variables(MAX_LOOKED_AT, is_standard);
    let mut sorted = BTreeMap::from_iter(globals.unwrap_or_default());
    sorted.extend(locals(host));
    let shown = |(name, value): (String, Value)| {
        (
            one_line(&name, MAX_VALUE),
            one_line(&whole(&value), MAX_VALUE),
        )
    };
    sorted.into_iter().take(MAX_VARIABLES).map(shown).collect()
}

fn is_standard(name: &[u8], is_table: bool) -> bool {
    static STANDARD: LazyLock<FxHashSet<&[u8]>> = LazyLock::new(|| {
        STANDARD_GLOBALS
            .iter()
            .map(|name| name.as_bytes())
            .collect()
    });
    let mut libraries = LOADER_GLOBALS.iter().chain(LEFT_OUT_GLOBALS);
    STANDARD.contains(name) || (is_table && libraries.any(|library| library.as_bytes() == name))
}

/// A name in capitals is a constant, by custom, and would only be in the way.
fn locals(host: &Host) -> Vec<(String, Value)> {
    let mut locals = Vec::new();
    for closure in host.functions.written_by_user().iter().take(MAX_LOOKED_AT) {
        for number in 1..=closure.info().num_upvalues {
            let upvalue = Upvalue { closure, number };
            if let Ok(identity) = upvalue.identity(host.lua())
                && identity.name.contains(char::is_lowercase)
                && let Ok(value) = upvalue.get(host.lua())
                && !value.is_function()
                && !is_standard(identity.name.as_bytes(), value.is_table())
            {
                locals.push((identity.name, value));
            }
        }
    }
    locals
}

fn whole(value: &Value) -> String {
    match value {
        Value::Table(table) => format!("{{{}}}", entries(table).join(", ")),
        other => brief(other),
    }
}

fn entries(table: &Table) -> Vec<String> {
    let mut entries: Vec<(Value, Value)> = table.pairs().flatten().take(MAX_ENTRIES + 1).collect();
    entries.sort_by_cached_key(|(key, _)| (key.as_integer(), brief(key)));
    let shown = |(position, (key, value)): (usize, &(Value, Value))| {
        if position > MAX_ENTRIES {
            "…".into()
        } else if key.as_usize() == Some(position) {
            brief(value)
        } else {
            format!("{} = {}", brief(key).trim_matches('"'), brief(value))
        }
    };
    (1..).zip(&entries).map(shown).collect()
}

fn brief(value: &Value) -> String {
    match value {
        Value::Nil => "nil".into(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Integer(integer) => integer.to_string(),
        Value::Number(number) => short_number(*number),
        Value::String(text) => format!("\"{}\"", read::start_of(text, MAX_VALUE)),
        Value::Function(_) => "function".into(),
        other => Handle::of(other).map_or("{…}".into(), |handle| handle.label()),
    }
}
