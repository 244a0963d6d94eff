//! Builds the standard library that scripts get: a little Rust, and the Lua in `prelude/`.

use std::collections::{BTreeMap, HashMap};
use std::ffi::{c_int, c_void};

use mlua::{Function, Lua, LuaString, Table, Value, ffi};

use super::Runaway;
use super::heap::{Birth, Heap};
use super::pattern::PatternSearch;
use super::{budget, maths, order, positions};
use crate::live_lua::limits;

/// What Lua's messages call the prelude.
pub const PRELUDE_NAME: &str = "[prelude]";

/// The prelude's files. Each is given our own functions, the host's, and the library so far.
const PRELUDE: &[&str] = &[
    include_str!("prelude/base.lua"),
    include_str!("prelude/text.lua"),
    include_str!("prelude/lists.lua"),
    include_str!("prelude/keys.lua"),
    include_str!("prelude/libraries.lua"),
    include_str!("prelude/globals.lua"),
];

/// Every function that a script can hold but did not make. Each has the same number in every
/// state, which is how a save finds it again.
pub struct Library {
    /// The prelude's functions for the sandbox itself.
    pub services: Table,
    functions: Vec<Function>,
    numbers: HashMap<*const c_void, usize>,
}

impl Library {
    pub fn build(lua: &Lua, heap: &Heap, host_functions: &Table) -> mlua::Result<Self> {
        positions::clamp_in_string_library(lua)?;
        let own_functions = own_functions(lua)?;
        let parts = lua.create_table()?;
        for text in PRELUDE {
            let chunk = lua.load(*text).set_name(format!("={PRELUDE_NAME}"));
            chunk.call::<()>((&own_functions, host_functions, &parts))?;
        }
        let mut functions = Vec::new();
        for table in [&own_functions, host_functions, &parts] {
            list_functions(table, &mut functions)?;
        }
        let numbers = functions
            .iter()
            .map(Function::to_pointer)
            .zip(0..)
            .collect();
        for (function, number) in functions.iter().zip(1..) {
            heap.set_birth(function.to_pointer(), Birth(number));
        }
        Ok(Self {
            services: parts.get("services")?,
            functions,
            numbers,
        })
    }

    pub fn number_of(&self, function: &Function) -> Option<usize> {
        self.numbers.get(&function.to_pointer()).copied()
    }

    pub fn function(&self, number: usize) -> Function {
        self.functions[number].clone()
    }
}

/// Lists the functions in a table and its inner tables, in order of name.
fn list_functions(table: &Table, functions: &mut Vec<Function>) -> mlua::Result<()> {
    let entries: BTreeMap<String, Value> = table.pairs().collect::<Result<_, _>>()?;
    for value in entries.into_values() {
        match value {
            Value::Function(function) => functions.push(function),
            Value::Table(inner) => list_functions(&inner, functions)?,
            _ => {}
        }
    }
    Ok(())
}

fn own_functions(lua: &Lua) -> mlua::Result<Table> {
    let charge = |_: &Lua, work: f64| budget::charge(work as usize);
    let is_stopped = |_: &Lua, ()| Ok(budget::runaway().is_some());
    let out_of_memory = |_: &Lua, ()| Err::<(), _>(budget::stop(Runaway::Memory));

    let functions = lua.create_table()?;
    functions.set("memory_limit", limits::MEMORY_BYTES)?;
    functions.set("charge", lua.create_function(charge)?)?;
    functions.set("is_stopped", lua.create_function(is_stopped)?)?;
    functions.set("out_of_memory", lua.create_function(out_of_memory)?)?;
    functions.set("rehearse", lua.create_function(rehearse)?)?;
    functions.set("place_of", lua.create_function(place_of)?)?;
    functions.set("maths", maths::functions(lua)?)?;
    // SAFETY: each keeps to Lua's rules for a C function.
    unsafe {
        functions.set("is_plain_format", lua.create_c_function(is_plain_format)?)?;
        functions.set("real_metatable", lua.create_c_function(real_metatable)?)?;
        functions.set(
            "set_real_metatable",
            lua.create_c_function(set_real_metatable)?,
        )?;
    }
    order::add_to(lua, &functions)?;
    Ok(functions)
}

type SearchArguments = (LuaString, LuaString, i64, bool, bool, u64);

fn rehearse(_: &Lua, arguments: SearchArguments) -> mlua::Result<()> {
    let (subject, pattern, init, is_plain, can_anchor, most_matches) = arguments;
    let subject = &*subject.as_bytes();
    let pattern = &*pattern.as_bytes();
    let distance = usize::try_from(init.unsigned_abs()).unwrap_or(usize::MAX);
    let start = match init {
        1.. => distance - 1,
        0 => 0,
        _ => subject.len().saturating_sub(distance),
    };
    let search = PatternSearch {
        subject,
        pattern,
        is_plain,
        can_anchor,
        start,
        most_matches,
    };
    match search.cost(budget::remaining()) {
        Some(cost) => budget::charge(cost as usize),
        // With the budget nearly spent, the loop around the search is to blame, not the pattern.
        None if budget::remaining() < limits::INSTRUCTIONS / 2 => Err(budget::stop(Runaway::Work)),
        None => Err(budget::stop(Runaway::Pattern)),
    }
}

/// A function's file and line, as a text to sort it by.
fn place_of(_: &Lua, function: Function) -> mlua::Result<String> {
    let info = function.info();
    Ok(format!(
        "{}:{:09}",
        info.source.unwrap_or_default(),
        info.line_defined.unwrap_or(0)
    ))
}

/// `is_plain_format(template, ...)` says whether Lua's own `string.format` would show no address,
/// and be quick. If so, it has been paid for.
unsafe extern "C-unwind" fn is_plain_format(state: *mut ffi::lua_State) -> c_int {
    const MAX_TEMPLATE_BYTES: usize = 1000;
    // SAFETY: nothing here raises an error, and the template is read as the type that it has.
    unsafe {
        let has_address = |index| ffi::lua_type(state, index) > ffi::LUA_TSTRING;
        let mut is_plain = ffi::lua_type(state, 1) == ffi::LUA_TSTRING
            && !(2..=ffi::lua_gettop(state)).any(has_address);
        if is_plain {
            let mut length = 0;
            let start = ffi::lua_tolstring(state, 1, &mut length);
            let template: &[u8] = std::slice::from_raw_parts(start.cast(), length);
            is_plain = length <= MAX_TEMPLATE_BYTES && !may_ask_for_address(template);
            budget::count(if is_plain { length / 4 } else { 0 });
        }
        ffi::lua_pushboolean(state, is_plain.into());
    }
    1
}

/// Whether the first letter after some `%` is a `p`.
fn may_ask_for_address(template: &[u8]) -> bool {
    let mut after_signs = template.split(|&byte| byte == b'%').skip(1);
    after_signs.any(|rest| rest.iter().find(|byte| byte.is_ascii_alphabetic()) == Some(&b'p'))
}

/// `getmetatable`, whatever `__metatable` says.
unsafe extern "C-unwind" fn real_metatable(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the prelude always passes a value.
    unsafe {
        if ffi::lua_getmetatable(state, 1) == 0 {
            ffi::lua_pushnil(state);
        }
    }
    1
}

/// `setmetatable`, for a value of any type.
unsafe extern "C-unwind" fn set_real_metatable(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the prelude always passes a value, and a table or `nil`.
    unsafe {
        ffi::lua_settop(state, 2);
        ffi::lua_setmetatable(state, 1);
    }
    0
}
