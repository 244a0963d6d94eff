//! Lua casts a position in a text to `size_t`, which has 32 bits in the page. There, position
//! `1 << 33` would be taken for 0. So huge positions are brought into range first, on every system.

use std::ffi::c_int;

use mlua::{Function, Lua, Table, ffi};

/// Each function, with its first argument that is a position. Any after that are too, or are flags.
const TAKE_POSITIONS: &[(&str, c_int)] = &[
    ("byte", 2),
    ("sub", 2),
    ("find", 3),
    ("gmatch", 3),
    ("match", 3),
    ("unpack", 3),
];

pub fn clamp_in_string_library(lua: &Lua) -> mlua::Result<()> {
    let library: Table = lua.globals().get("string")?;
    for &(name, first_position) in TAKE_POSITIONS {
        let original: Function = library.get(name)?;
        // SAFETY: the two arguments become the upvalues that `with_positions_clamped` expects.
        let clamped: Function = unsafe {
            lua.exec_raw((original, first_position), |state| {
                ffi::lua_pushcclosure(state, with_positions_clamped, 2)
            })
        }?;
        library.set(name, clamped)?;
    }
    Ok(())
}

/// Runs Lua's own function in the same call, so that its errors read as ever.
unsafe extern "C-unwind" fn with_positions_clamped(state: *mut ffi::lua_State) -> c_int {
    /// No text is as long as this.
    const FARTHEST: i64 = 1 << 30;
    // SAFETY: Lua calls this with a live state and stack to spare. The first upvalue is a C
    // function of the string library, and none of those has upvalues of its own.
    unsafe {
        let first_position = ffi::lua_tointeger(state, ffi::lua_upvalueindex(2)) as c_int;
        for index in first_position..=ffi::lua_gettop(state).min(first_position + 1) {
            if ffi::lua_tointeger(state, index) > FARTHEST {
                ffi::lua_pushinteger(state, FARTHEST);
                ffi::lua_replace(state, index);
            }
        }
        let original = ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1));
        original.map_or(0, |original| original(state))
    }
}
