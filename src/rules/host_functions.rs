//! The functions of a script's standard library that need the game. The sandbox is handed these.

use mlua::{IntoLua, Lua, LuaString, Table, Value, Variadic};

use super::handle::Handle;
use super::host::{CurrentHost, Host, register_probes};
use super::proxy::{self, proxy_of};
use super::trace::ErrorTrace;
use super::{primitives, read};
use crate::advice::{self, ScriptError};
use crate::clock;
use crate::game::{Event, Random, Stream};
use crate::language::message;
use crate::live_lua;
use crate::live_lua::{CallFrame, Environment, SandboxSetup};

pub static SETUP: SandboxSetup = SandboxSetup {
    host_functions: create,
    clock: clock::since_start,
};

/// The setup for scripts that have probes in them.
pub static SETUP_FOR_RECORDING: SandboxSetup = SandboxSetup {
    host_functions: |lua| {
        let functions = create(lua)?;
        register_probes(lua)?;
        Ok(functions)
    },
    clock: clock::since_start,
};

fn create(lua: &Lua) -> mlua::Result<Table> {
    CurrentHost::add_to(lua);
    let functions = lua.create_table()?;
    functions.set("require", lua.create_function(require)?)?;
    functions.set("refuse", lua.create_function(refuse)?)?;
    functions.set("print", lua.create_function(print)?)?;
    functions.set("random", lua.create_function(random)?)?;
    functions.set("randomseed", lua.create_function(randomseed)?)?;
    functions.set("keys", lua.create_function(keys)?)?;
    functions.set("rawget", live_lua::create_function(lua, rawget)?)?;
    functions.set("label", lua.create_function(label)?)?;
    functions.set("plain_error", lua.create_function(plain_error)?)?;
    functions.set("out_of_reach", lua.create_function(out_of_reach)?)?;
    primitives::register(lua, &functions)?;
    proxy::register(lua)?;
    Ok(functions)
}

fn require(lua: &Lua, name: Value) -> mlua::Result<Value> {
    let host = Host::of(lua);
    let name = read::text(&name).map_err(ScriptError::BadModuleName)?;
    let Environment {
        loaded, preload, ..
    } = &host.environment;
    if let Some(module) = module_in(loaded, &name)? {
        return Ok(module);
    }
    let returned = match preload.raw_get(&*name)? {
        Value::Function(make) => make
            .call::<Option<Value>>((&*name, ":preload:"))?
            .unwrap_or(Value::Boolean(true)),
        _ if host.is_playing() => {
            return Ok(host
                .loader
                .loaded(&name)?
                .ok_or(ScriptError::RequireInPlay)?);
        }
        _ => host.loader.require(&name)?,
    };
    // A file that returns nothing may have put itself in `package.loaded`.
    let module = match returned {
        Value::Boolean(true) => module_in(loaded, &name)?.unwrap_or(returned),
        module => module,
    };
    loaded.set(&*name, &module)?;
    Ok(module)
}

fn module_in(loaded: &Table, name: &str) -> mlua::Result<Option<Value>> {
    let module: Option<Value> = loaded.raw_get(name)?;
    Ok(module.filter(|module| module.as_boolean() != Some(false)))
}

/// What stands in for each function that the sandbox leaves out.
fn refuse(lua: &Lua, library: String) -> mlua::Result<()> {
    let host = Host::of(lua);
    let mistake = ScriptError::LeftOut(library);
    (host.first_refused_call).get_or_init(|| host.problem_here(advice::hidden_by_pcall(&mistake)));
    Err(mistake.into())
}

fn print(lua: &Lua, line: LuaString) -> mlua::Result<()> {
    live_lua::charge_printing(line.as_bytes().len() + 1)?;
    let printed = Event::Printed(line.to_string_lossy());
    let host = Host::of(lua);
    host.world.borrow_mut().events.push(printed);
    if let Some(recorder) = host.recorder.get() {
        recorder.note_events(&host);
    }
    Ok(())
}

fn with_random<T>(host: &Host, draw: impl FnOnce(&mut Random) -> T) -> T {
    if host.is_playing() {
        draw(&mut host.world.borrow_mut().script_random)
    } else {
        draw(&mut host.load_time_random.while_loading.borrow_mut())
    }
}

fn random(lua: &Lua, bounds: Variadic<Value>) -> mlua::Result<Value> {
    let bound = |value| read::whole(value, i64::MIN, i64::MAX).map_err(ScriptError::BadRandomBound);
    let host = Host::of(lua);
    let (lowest, highest) = match &bounds[..] {
        [] => return Ok(Value::Number(with_random(&host, Random::fraction))),
        [Value::Integer(0)] => (i64::MIN, i64::MAX),
        [highest] => (1, bound(highest)?),
        [lowest, highest] => (bound(lowest)?, bound(highest)?),
        _ => return Err(ScriptError::TooManyRandomBounds.into()),
    };
    if lowest > highest {
        return Err(ScriptError::EmptyRandomRange { lowest, highest }.into());
    }
    let offset = with_random(&host, |random| random.up_to(highest.abs_diff(lowest)));
    Ok(Value::Integer(lowest.wrapping_add_unsigned(offset)))
}

/// With no seed this does nothing, since the game's own seed is already different each time.
fn randomseed(lua: &Lua, seed: Option<f64>) -> mlua::Result<()> {
    let Some(seed) = seed.map(f64::to_bits) else {
        return Ok(());
    };
    let host = Host::of(lua);
    with_random(&host, |random| *random = Random::new(seed, Stream::Script));
    if !host.is_playing() {
        host.load_time_random.chosen_seed.set(Some(seed));
    }
    Ok(())
}

/// The keys of a table of rules or of a primitive, in order.
fn keys(lua: &Lua, value: Value) -> mlua::Result<Vec<Value>> {
    if let Some(proxy) = proxy_of(&value) {
        return proxy.keys(&Host::of(lua));
    }
    let fields = Handle::of(&value)
        .into_iter()
        .flat_map(|handle| handle.class().fields);
    let mut names: Vec<&str> = fields.map(|field| field.name).collect();
    names.sort_unstable();
    names.into_iter().map(|name| name.into_lua(lua)).collect()
}

/// Libraries probe a table for keys that it may not have, so a missing key is no error.
fn rawget(lua: &Lua, frame: &CallFrame) -> mlua::Result<()> {
    let host = Host::of(lua);
    match proxy_of(&frame.get(lua, 0)?) {
        Some(proxy) => frame.push(proxy.read_if_there(&host, &frame.get(lua, 1)?)?),
        None => primitives::read_if_there(&host, frame),
    }
}

/// A text to sort a table of rules or a primitive by.
fn label(_: &Lua, value: Value) -> mlua::Result<String> {
    match Handle::of(&value).and_then(|handle| handle.id()) {
        Some(id) => Ok(format!("{id:020}")),
        None => value.to_string(),
    }
}

/// What `pcall` hands to a script: an error from Rust becomes text, with no traceback.
fn plain_error(lua: &Lua, error: Value) -> mlua::Result<Value> {
    match error {
        Value::Error(error) => ErrorTrace::of(&error).message.into_lua(lua),
        own => Ok(own),
    }
}

/// What a guest sees in place of each function of the rules.
fn out_of_reach(lua: &Lua, (): ()) -> mlua::Result<()> {
    let host = Host::of(lua);
    let permissions = host.permissions.get().expect("only a guest is given this");
    Err(permissions.refuse(&host, message!("guest-cannot-call")))
}
