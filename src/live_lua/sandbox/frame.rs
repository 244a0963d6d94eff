//! Calls from Lua into Rust that leave their arguments and results on Lua's stack.
//!
//! mlua's usual functions copy every argument out, and put the results in a vector. That costs more
//! than most of what a script asks for. This uses the two methods that mlua's own tuples implement.

use std::ffi::c_int;

use mlua::state::RawLua;
use mlua::{
    FromLua, FromLuaMulti, Function, IntoLua, IntoLuaMulti, Lua, MultiValue, UserDataRef, ffi,
};

/// Lua gives a function room for 20 values, and mlua needs a few of those.
const MAX_RESULTS: c_int = 8;

/// The part of Lua's stack that belongs to one call. Arguments are counted from 0.
pub struct CallFrame<'a> {
    raw: &'a RawLua,
    stack: Arguments,
}

/// Where the arguments lie.
#[derive(Clone, Copy)]
struct Arguments {
    raw: *const RawLua,
    first: c_int,
    count: c_int,
}

/// How many results have been pushed.
struct Results(c_int);

pub fn create_function(
    lua: &Lua,
    body: impl Fn(&Lua, &CallFrame) -> mlua::Result<()> + 'static,
) -> mlua::Result<Function> {
    lua.create_function(move |lua, stack: Arguments| {
        // SAFETY: mlua has just given this reference, and it lasts for the whole call.
        let raw = unsafe { &*stack.raw };
        let frame = CallFrame { raw, stack };
        body(lua, &frame)?;
        Ok(Results(frame.results()))
    })
}

/// Makes a function that looks at its arguments, and returns all but the first as they are.
pub fn create_observer(
    lua: &Lua,
    look: impl Fn(&Lua, &CallFrame) -> mlua::Result<()> + 'static,
) -> mlua::Result<Function> {
    lua.create_function(move |lua, stack: Arguments| {
        // SAFETY: mlua has just given this reference, and it lasts for the whole call.
        let raw = unsafe { &*stack.raw };
        let frame = CallFrame { raw, stack };
        look(lua, &frame)?;
        Ok(Results((stack.count - 1).max(0) + frame.results()))
    })
}

impl CallFrame<'_> {
    pub fn argument_count(&self) -> usize {
        self.stack.count as usize
    }

    fn place_of(&self, index: usize) -> Option<c_int> {
        (index < self.argument_count()).then(|| self.stack.first + index as c_int)
    }

    /// An argument that was left out is `nil`.
    #[inline]
    pub fn get<T: FromLua>(&self, lua: &Lua, index: usize) -> mlua::Result<T> {
        match self.place_of(index) {
            // SAFETY: there is an argument at that place.
            Some(place) => unsafe { T::from_stack(place, self.raw) },
            None => T::from_lua(mlua::Value::Nil, lua),
        }
    }

    /// Lends the Rust value inside an argument, or fails if the argument holds no `T`.
    #[inline]
    pub fn with_userdata<T: 'static>(
        &self,
        index: usize,
        use_it: impl FnOnce(&T) -> mlua::Result<()>,
    ) -> mlua::Result<()> {
        let place = self
            .place_of(index)
            .ok_or_else(|| mlua::Error::UserDataTypeMismatch)?;
        // SAFETY: there is an argument at that place.
        match &unsafe { UserDataRef::<T>::from_stack(place, self.raw) } {
            Ok(value) => use_it(value),
            Err(error) => Err(error.clone()),
        }
    }

    /// `None` unless the argument is an integer.
    #[inline]
    pub fn integer(&self, index: usize) -> Option<i64> {
        let (state, place) = (self.raw.state(), self.place_of(index)?);
        // SAFETY: there is an argument at that place.
        unsafe { (ffi::lua_isinteger(state, place) != 0).then(|| ffi::lua_tointeger(state, place)) }
    }

    #[inline]
    pub fn is_nil(&self, index: usize) -> bool {
        // SAFETY: there is an argument at that place.
        let is_nil = |place| unsafe { ffi::lua_type(self.raw.state(), place) == ffi::LUA_TNIL };
        self.place_of(index).is_none_or(is_nil)
    }

    /// `None` unless the argument is a text. Equal texts of up to 40 bytes have the same address.
    #[inline]
    pub fn bytes(&self, index: usize) -> Option<&[u8]> {
        let (state, place) = (self.raw.state(), self.place_of(index)?);
        let mut length = 0;
        // SAFETY: an argument stays on the stack for the whole call, and Lua never moves a text.
        unsafe {
            (ffi::lua_type(state, place) == ffi::LUA_TSTRING).then(|| {
                let start = ffi::lua_tolstring(state, place, &mut length);
                std::slice::from_raw_parts(start.cast(), length)
            })
        }
    }

    /// Adds a result.
    #[inline]
    pub fn push(&self, result: impl IntoLua) -> mlua::Result<()> {
        assert!(self.results() < MAX_RESULTS);
        // SAFETY: there is room for it.
        unsafe { self.raw.push(result) }
    }

    fn results(&self) -> c_int {
        // SAFETY: the state is in this call.
        let top = unsafe { ffi::lua_gettop(self.raw.state()) };
        top + 1 - self.stack.first - self.stack.count
    }
}

impl FromLuaMulti for Arguments {
    fn from_lua_multi(_: MultiValue, _: &Lua) -> mlua::Result<Self> {
        unreachable!("mlua takes a function's arguments straight from the stack")
    }

    unsafe fn from_stack_args(
        count: c_int,
        _: usize,
        _: Option<&str>,
        raw: &RawLua,
    ) -> mlua::Result<Self> {
        // SAFETY: mlua calls this with the arguments on top of the stack.
        let first = unsafe { ffi::lua_gettop(raw.state()) } + 1 - count;
        Ok(Self { raw, first, count })
    }
}

impl IntoLuaMulti for Results {
    fn into_lua_multi(self, _: &Lua) -> mlua::Result<MultiValue> {
        unreachable!("mlua puts a function's results straight on the stack")
    }

    unsafe fn push_into_stack_multi(self, _: &RawLua) -> mlua::Result<c_int> {
        Ok(self.0)
    }
}
