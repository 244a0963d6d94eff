//! Looks into Lua's closures, and changes their variables.

use std::ffi::{CStr, c_int, c_void};

use mlua::{Function, Lua, Value, ffi};

/// One of the variables that a closure shares with the code round it. Counted from 1.
#[derive(Clone, Copy)]
pub struct Upvalue<'a> {
    pub closure: &'a Function,
    pub number: u8,
}

/// What tells one variable from another.
pub struct UpvalueIdentity {
    /// An address that is the same in every closure that shares the variable.
    pub address: *const c_void,
    pub name: String,
}

impl Upvalue<'_> {
    pub fn identity(self, lua: &Lua) -> mlua::Result<UpvalueIdentity> {
        let mut identity = UpvalueIdentity {
            address: std::ptr::null(),
            name: String::new(),
        };
        // SAFETY: the closure is on top of the stack. Lua gives no name for a number out of range.
        unsafe {
            lua.exec_raw::<()>(self.closure, |state| {
                identity.address = ffi::lua_upvalueid(state, -1, c_int::from(self.number));
                let name = ffi::lua_getupvalue(state, -1, c_int::from(self.number));
                if !name.is_null() {
                    identity.name = CStr::from_ptr(name).to_string_lossy().into_owned();
                }
            })?;
        }
        Ok(identity)
    }

    pub fn get(self, lua: &Lua) -> mlua::Result<Value> {
        // SAFETY: the closure is on top of the stack, and Lua checks the number.
        let (_closure, value): (Value, Value) = unsafe {
            lua.exec_raw(self.closure, |state| {
                ffi::lua_getupvalue(state, -1, c_int::from(self.number));
            })
        }?;
        Ok(value)
    }

    pub fn set(self, lua: &Lua, value: Value) -> mlua::Result<()> {
        // SAFETY: the closure lies under the value, and Lua checks the number.
        unsafe {
            lua.exec_raw((self.closure, value), |state| {
                ffi::lua_setupvalue(state, -2, c_int::from(self.number));
            })
        }
    }

    /// Makes this upvalue the very same variable as `other`.
    pub fn share(self, lua: &Lua, other: Upvalue) -> mlua::Result<()> {
        for upvalue in [self, other] {
            let info = upvalue.closure.info();
            assert!(info.what != "C" && (1..=info.num_upvalues).contains(&upvalue.number));
        }
        // SAFETY: both are closures in Lua, with such upvalues.
        unsafe {
            lua.exec_raw((self.closure, other.closure), |state| {
                ffi::lua_upvaluejoin(state, -2, self.number.into(), -1, other.number.into());
            })
        }
    }
}
