//! The one order of table keys: numbers, then texts, then `false` and `true`, then functions,
//! tables and userdata by birth. These are plain C functions, because `pairs` is in hot loops.
//! `prelude/keys.lua` builds `pairs` and `next` on them, and only ever passes what they expect.

use std::cmp::Ordering;
use std::ffi::c_int;

use mlua::{Lua, Table, ffi};

use super::budget;
use super::heap::{Birth, Heap};

/// A key, as far as it is needed to put it in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Rank<'a> {
    Number(Number),
    Text(&'a [u8]),
    Flag(bool),
    Function(Birth),
    Table(Birth),
    Userdata(Birth),
}

/// A key that is a number. It is never NaN, which Lua refuses as a key.
#[derive(PartialEq)]
enum Number {
    Integer(i64),
    Float(f64),
}

impl Eq for Number {}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Integer(one), Self::Integer(other)) => one.cmp(other),
            (Self::Float(one), Self::Float(other)) => one.total_cmp(other),
            // Lua turns a whole float key into an integer, unless it is too big to be one.
            (Self::Integer(one), Self::Float(other)) => {
                (*one as f64).total_cmp(other).then(Ordering::Less)
            }
            (Self::Float(_), Self::Integer(_)) => other.cmp(self).reverse(),
        }
    }
}

impl Rank<'_> {
    /// # Safety
    /// `index` must hold a value, and a text must stay alive for as long as its rank is used.
    unsafe fn at(state: *mut ffi::lua_State, index: c_int) -> Self {
        // SAFETY: each value is read as the type that Lua has just reported.
        unsafe {
            let birth = || Heap::of(state).birth(ffi::lua_topointer(state, index));
            match ffi::lua_type(state, index) {
                ffi::LUA_TNUMBER if ffi::lua_isinteger(state, index) != 0 => {
                    Self::Number(Number::Integer(ffi::lua_tointeger(state, index)))
                }
                ffi::LUA_TNUMBER => Self::Number(Number::Float(ffi::lua_tonumber(state, index))),
                ffi::LUA_TSTRING => {
                    let mut length = 0;
                    let start = ffi::lua_tolstring(state, index, &mut length);
                    Self::Text(std::slice::from_raw_parts(start.cast(), length))
                }
                ffi::LUA_TBOOLEAN => Self::Flag(ffi::lua_toboolean(state, index) != 0),
                ffi::LUA_TFUNCTION => Self::Function(birth()),
                ffi::LUA_TTABLE => Self::Table(birth()),
                _ => Self::Userdata(birth()),
            }
        }
    }

    /// The cost of one comparison, in instructions.
    fn cost(&self) -> usize {
        match self {
            Self::Text(text) => 1 + text.len() / 256,
            _ => 1,
        }
    }
}

pub fn add_to(lua: &Lua, functions: &Table) -> mlua::Result<()> {
    let all: [(&str, ffi::lua_CFunction); 5] = [
        ("sorted_keys", sorted_keys),
        ("lowest_key", lowest_key),
        ("comes_before", comes_before),
        ("next_entry", next_entry),
        ("make_youngest", make_youngest),
    ];
    for (name, function) in all {
        // SAFETY: each keeps to Lua's rules for a C function.
        functions.set(name, unsafe { lua.create_c_function(function) }?)?;
    }
    Ok(())
}

/// `sorted_keys(table)` gives a list.
unsafe extern "C-unwind" fn sorted_keys(state: *mut ffi::lua_State) -> c_int {
    const TABLE: c_int = 1;
    const UNSORTED: c_int = 2;
    const SORTED: c_int = 3;
    // SAFETY: both lists get all their room first, so no error can jump over the vector, and the
    // first list keeps each text alive.
    unsafe {
        let mut count = 0;
        ffi::lua_settop(state, TABLE);
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, TABLE) != 0 {
            ffi::lua_pop(state, 1);
            count += 1;
        }
        ffi::lua_createtable(state, count, 0);
        ffi::lua_createtable(state, count, 0);

        let mut ranks = Vec::with_capacity(count as usize);
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, TABLE) != 0 {
            ffi::lua_pop(state, 1);
            let position = ranks.len() as i64 + 1;
            ranks.push((Rank::at(state, -1), position));
            ffi::lua_pushvalue(state, -1);
            ffi::lua_rawseti(state, UNSORTED, position);
        }
        ranks.sort_unstable();
        let rounds = 2 + ranks.len().max(1).ilog2() as usize / 2;
        for (new_position, (rank, position)) in (1..).zip(ranks) {
            budget::count(rounds * rank.cost());
            ffi::lua_rawgeti(state, UNSORTED, position);
            ffi::lua_rawseti(state, SORTED, new_position);
        }
    }
    1
}

/// `lowest_key(table)` gives the first key, or `nil`, and how many keys there are.
unsafe extern "C-unwind" fn lowest_key(state: *mut ffi::lua_State) -> c_int {
    const TABLE: c_int = 1;
    const LOWEST: c_int = 2;
    // SAFETY: nothing here raises an error, and the table keeps each text alive.
    unsafe {
        let mut lowest = None;
        let mut count = 0;
        ffi::lua_settop(state, TABLE);
        ffi::lua_pushnil(state);
        ffi::lua_pushnil(state);
        while ffi::lua_next(state, TABLE) != 0 {
            ffi::lua_pop(state, 1);
            let rank = Rank::at(state, -1);
            budget::count(rank.cost());
            if lowest.as_ref().is_none_or(|lowest| rank < *lowest) {
                lowest = Some(rank);
                ffi::lua_copy(state, -1, LOWEST);
            }
            count += 1;
        }
        ffi::lua_pushinteger(state, count);
    }
    2
}

/// `comes_before(key, other_key)` says whether the first key is earlier in the order.
unsafe extern "C-unwind" fn comes_before(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: both keys stay on the stack.
    unsafe {
        let one = Rank::at(state, 1);
        budget::count(one.cost());
        ffi::lua_pushboolean(state, (one < Rank::at(state, 2)).into());
    }
    1
}

/// `next_entry(table, keys, position)` gives the next position whose key still holds something,
/// that key, and its value. At the end it gives only the last position.
unsafe extern "C-unwind" fn next_entry(state: *mut ffi::lua_State) -> c_int {
    const TABLE: c_int = 1;
    const KEYS: c_int = 2;
    const POSITION: c_int = 3;
    // SAFETY: raw reads of two tables raise no error.
    unsafe {
        let mut position = ffi::lua_tointeger(state, POSITION);
        ffi::lua_settop(state, POSITION);
        while ffi::lua_rawgeti(state, KEYS, position + 1) != ffi::LUA_TNIL {
            position += 1;
            budget::count(1);
            ffi::lua_pushvalue(state, -1);
            if ffi::lua_rawget(state, TABLE) != ffi::LUA_TNIL {
                ffi::lua_pushinteger(state, position);
                ffi::lua_replace(state, POSITION);
                return 3;
            }
            ffi::lua_pop(state, 2);
        }
        ffi::lua_pushinteger(state, position);
    }
    1
}

/// `make_youngest(object)` puts it after all others of its type.
unsafe extern "C-unwind" fn make_youngest(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: the state is one of ours, and has an argument.
    unsafe { Heap::of(state).set_birth(ffi::lua_topointer(state, 1), Birth::now()) };
    0
}
