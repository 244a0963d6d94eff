//! The Rust half of the standard library that scripts get. `prelude.lua` is the other half.

use mlua::{Lua, LuaString, Table, Value, Variadic};

use super::budget::{self, Runaway};
use super::pattern::Search;
use crate::game::{Random, Stream};
use crate::rules::advice::Trace;
use crate::rules::check::{self, mistake};
use crate::rules::host::Host;
use crate::rules::{primitives, proxy};

pub fn host_functions(lua: &Lua) -> mlua::Result<Table> {
    let host = lua.create_table()?;
    host.set("memory_limit", crate::limits::MEMORY_BYTES)?;
    host.set(
        "charge",
        lua.create_function(|_, work: f64| budget::charge(work as usize))?,
    )?;
    host.set("rehearse", lua.create_function(rehearse)?)?;
    host.set("random", lua.create_function(random)?)?;
    host.set(
        "is_stopped",
        lua.create_function(|_, ()| Ok(budget::runaway().is_some()))?,
    )?;
    host.set(
        "out_of_memory",
        lua.create_function(|_, ()| Err::<(), _>(budget::stop(Runaway::Memory)))?,
    )?;
    host.set(
        "refuse",
        lua.create_function(|_, sentence: String| Err::<(), _>(mistake(sentence)))?,
    )?;
    host.set(
        "require",
        lua.create_function(|lua, name: Value| Host::of(lua).require(&name))?,
    )?;
    host.set(
        "print",
        lua.create_function(|lua, line: LuaString| Host::of(lua).print(&line))?,
    )?;
    host.set("keys", lua.create_function(keys)?)?;
    host.set(
        "order",
        lua.create_function(|_, value: Value| Ok(order(&value)))?,
    )?;
    host.set("plain_error", lua.create_function(plain_error)?)?;
    host.set(
        "randomseed",
        lua.create_function(|lua, seed: Option<f64>| {
            if let Some(seed) = seed {
                Host::of(lua)
                    .with_random(|random| *random = Random::new(seed.to_bits(), Stream::Script));
            }
            Ok(())
        })?,
    )?;
    Ok(host)
}

type SearchArguments = (LuaString, LuaString, i64, bool, bool, u64);

fn rehearse(
    _: &Lua,
    (subject, pattern, init, is_plain, can_anchor, most_matches): SearchArguments,
) -> mlua::Result<()> {
    let (subject, pattern) = (&*subject.as_bytes(), &*pattern.as_bytes());
    let start = match init {
        1.. => (init - 1) as usize,
        0 => 0,
        _ => subject.len().saturating_sub(init.unsigned_abs() as usize),
    };
    let search = Search {
        subject,
        pattern,
        is_plain,
        can_anchor,
        start,
        most_matches,
    };
    let cost = search.cost(budget::remaining()).ok_or_else(|| {
        // With the budget nearly spent, the loop around the search is to blame, not the pattern.
        let is_to_blame = budget::remaining() > crate::limits::INSTRUCTIONS / 2;
        budget::stop(if is_to_blame {
            Runaway::Pattern
        } else {
            Runaway::Work
        })
    })?;
    budget::charge(cost as usize)
}

fn random(lua: &Lua, bounds: Variadic<Value>) -> mlua::Result<Value> {
    let bound = |value| {
        check::whole(value, i64::MIN, i64::MAX)
            .map_err(|it| mistake(format!("Each number for `math.random` {it}")))
    };
    let host = Host::of(lua);
    let (lowest, highest) = match &bounds[..] {
        [] => return Ok(Value::Number(host.with_random(Random::fraction))),
        [Value::Integer(0)] => (i64::MIN, i64::MAX),
        [highest] => (1, bound(highest)?),
        [lowest, highest] => (bound(lowest)?, bound(highest)?),
        _ => {
            return Err(mistake(
                "`math.random` takes two numbers at the most: the lowest and the highest.",
            ));
        }
    };
    if lowest > highest {
        return Err(mistake(format!(
            "`math.random` has nothing to pick from {lowest} up to {highest}. The lowest comes first."
        )));
    }
    let offset = host.with_random(|random| random.up_to(highest.abs_diff(lowest)));
    Ok(Value::Integer(lowest.wrapping_add_unsigned(offset)))
}

/// The keys of a table of rules or of a primitive, for `pairs` and `next`.
fn keys(lua: &Lua, value: Value) -> mlua::Result<Vec<Value>> {
    if let Some(keys) = proxy::keys(&Host::of(lua), &value)? {
        return Ok(keys);
    }
    let fields = primitives::class_of(&value)
        .into_iter()
        .flat_map(|class| class.fields);
    fields.map(|field| lua.pack(field.name)).collect()
}

/// Something to sort a function or a primitive by that is the same in every run.
fn order(value: &Value) -> String {
    match value {
        Value::Function(function) => {
            let info = function.info();
            format!(
                "{}:{:09}",
                info.source.unwrap_or_default(),
                info.line_defined.unwrap_or(0)
            )
        }
        other => match primitives::id_of(other) {
            Some(id) => format!("{id:020}"),
            None => other.to_string().unwrap_or_default(),
        },
    }
}

/// What `pcall` hands to a script: an error from Rust becomes text, with no traceback.
fn plain_error(lua: &Lua, error: Value) -> mlua::Result<Value> {
    let Value::Error(error) = error else {
        return Ok(error);
    };
    lua.pack(Trace::of(&error).message)
}
