//! Looks into Lua's closures, and moves their code from one state to another.

use std::ffi::{CStr, c_int, c_void};

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Value, ffi};

/// One of the variables that a closure shares with the code round it. Counted from 1.
#[derive(Clone, Copy)]
pub struct Upvalue<'a> {
    pub closure: &'a Function,
    pub number: u8,
}

/// What tells one variable from another.
pub struct Identity {
    /// The same in every closure that shares it.
    pub address: *const c_void,
    pub name: String,
}

impl Upvalue<'_> {
    pub fn identity(self, lua: &Lua) -> mlua::Result<Identity> {
        let mut identity = Identity {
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

    /// Makes it the very same variable as `other`.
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

/// A closure of `lua` with the same code, whose variables are all new and `nil`.
/// With a `chunk_name`, errors in it name that file.
pub fn copy_code(
    lua: &Lua,
    closure: &Function,
    chunk_name: Option<&str>,
) -> mlua::Result<Function> {
    let mut code = closure.dump(false);
    if let Some(chunk_name) = chunk_name {
        rename(&mut code, chunk_name);
    }
    let copy = lua.load(code).set_mode(ChunkMode::Binary).into_function()?;
    // Lua has put the state's real globals in the first, and no script may reach those.
    Upvalue {
        closure: &copy,
        number: 1,
    }
    .set(lua, Value::Nil)?;
    Ok(copy)
}

/// In Lua 5.4's dump, the name follows the header. One byte gives a short name's length, plus 1,
/// with the top bit set.
fn rename(code: &mut Vec<u8>, chunk_name: &str) {
    const HEADER_BYTES: usize = 32;
    const LAST_BYTE: u8 = 0x80;
    let name = format!("={chunk_name}");
    assert!(
        code[HEADER_BYTES] > LAST_BYTE && name.len() < 100,
        "chunk names are short"
    );
    let old_length = usize::from(code[HEADER_BYTES] - LAST_BYTE) - 1;
    code[HEADER_BYTES] = LAST_BYTE + name.len() as u8 + 1;
    let start = HEADER_BYTES + 1;
    code.splice(start..start + old_length, name.into_bytes());
}
