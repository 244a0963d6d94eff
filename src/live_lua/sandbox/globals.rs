//! Lists a script's global variables. That may be asked for many times a second, and most globals
//! are the library's, so those are passed over without leaving Lua.

use mlua::{Value, ffi};

use super::Environment;

impl Environment {
    /// Those of the first `limit` globals that are neither functions nor standard. `is_standard` is
    /// given each one's name, and whether it is a table.
    pub fn variables(
        &self,
        limit: usize,
        is_standard: impl Fn(&[u8], bool) -> bool,
    ) -> mlua::Result<Vec<(String, Value)>> {
        let mut names = Vec::new();
        let mut looked_at = 0;
        // SAFETY: the table is at 1, and a walk that changes nothing raises no error. Each key is
        // read as the type that it has.
        unsafe {
            self.sandbox.lua.exec_raw::<()>(&self.globals, |state| {
                ffi::lua_pushnil(state);
                while looked_at < limit && ffi::lua_next(state, 1) != 0 {
                    let kind = ffi::lua_type(state, -1);
                    ffi::lua_settop(state, 2);
                    looked_at += 1;
                    if kind != ffi::LUA_TFUNCTION && ffi::lua_type(state, 2) == ffi::LUA_TSTRING {
                        let mut length = 0;
                        let start = ffi::lua_tolstring(state, 2, &mut length);
                        let name = std::slice::from_raw_parts(start.cast(), length);
                        if !is_standard(name, kind == ffi::LUA_TTABLE) {
                            names.extend(str::from_utf8(name).map(String::from));
                        }
                    }
                }
            })?;
        }
        let with_value = |name: String| {
            let value = self.globals.raw_get(&*name)?;
            Ok((name, value))
        };
        names.into_iter().map(with_value).collect()
    }
}
