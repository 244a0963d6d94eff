//! A script's variables as short texts. No code of the script's runs, so looking changes nothing.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use mlua::Value;
use rustc_hash::FxHashSet;

use super::describe::{self, Digits};
use super::host::Host;
use crate::api::{LEFT_OUT_GLOBALS, LOADER_GLOBALS, STANDARD_GLOBALS};
use crate::live_lua::Upvalue;
use crate::text::one_line;

const MAX_VARIABLES: usize = 40;
/// A view is made at every step, so a script with a huge number of globals shows only some.
const MAX_LOOKED_AT: usize = 200;
const MAX_NAME: usize = 60;

/// The globals, and the `local`s that the user's own hooks use.
pub fn values(host: &Host) -> impl Iterator<Item = (String, Value)> {
    let globals = host.environment.variables(MAX_LOOKED_AT, is_standard);
    let mut sorted = BTreeMap::from_iter(globals.unwrap_or_default());
    sorted.extend(locals(host));
    let named = |(name, value): (String, Value)| (one_line(&name, MAX_NAME), value);
    sorted.into_iter().take(MAX_VARIABLES).map(named)
}

pub fn list(host: &Host) -> Vec<(String, String)> {
    let shown = |(name, value)| (name, describe::value(&value, Digits::Few));
    values(host).map(shown).collect()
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
