//! Builds the standard library that scripts get: a little Rust, and the Lua in `prelude/`.

use std::collections::{BTreeMap, HashMap};
use std::ffi::{c_int, c_void};

use mlua::{Function, Lua, LuaString, Table, Value, ffi};

use super::heap::{Birth, Heap};
use super::pattern::Search;
use super::{budget, maths, order, positions};
use crate::advice::Runaway;
use crate::limits;

/// What Lua's messages call the prelude.
pub const PRELUDE_NAME: &str = "[prelude]";

/// Each is given our own functions, the host's, and the library so far.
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

/// In order of name, and those in inner tables too.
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
    // SAFETY: both keep to Lua's rules for a C function.
    unsafe {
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
    let search = Search {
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
