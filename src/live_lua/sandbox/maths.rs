//! The same maths on every platform. Each system's own sine, logarithm and power differ in the
//! last bit, which is enough to send a recorded run another way.

use std::ffi::c_int;

use mlua::{Lua, Table, ffi};

/// Lua's `^` calls C's `pow`. The linker takes this one before it looks in the system's library.
#[unsafe(no_mangle)]
extern "C" fn pow(base: f64, exponent: f64) -> f64 {
    libm::pow(base, exponent)
}

/// A C function of one number, which refuses any other argument in Lua's usual words.
macro_rules! of_one_number {
    ($function:path) => {{
        unsafe extern "C-unwind" fn call(state: *mut ffi::lua_State) -> c_int {
            // SAFETY: an error jumps out of a frame that holds nothing to drop.
            unsafe { ffi::lua_pushnumber(state, $function(ffi::luaL_checknumber(state, 1))) };
            1
        }
        call
    }};
}

/// The functions of `math` whose results are not exact. The others are the same everywhere.
pub fn functions(lua: &Lua) -> mlua::Result<Table> {
    let all: [(&str, ffi::lua_CFunction); 8] = [
        ("sin", of_one_number!(libm::sin)),
        ("cos", of_one_number!(libm::cos)),
        ("tan", of_one_number!(libm::tan)),
        ("asin", of_one_number!(libm::asin)),
        ("acos", of_one_number!(libm::acos)),
        ("exp", of_one_number!(libm::exp)),
        ("atan", atan),
        ("log", log),
    ];
    let functions = lua.create_table()?;
    for (name, function) in all {
        // SAFETY: each keeps to Lua's rules for a C function.
        functions.set(name, unsafe { lua.create_c_function(function) }?)?;
    }
    Ok(functions)
}

unsafe extern "C-unwind" fn atan(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: an error jumps out of a frame that holds nothing to drop.
    unsafe {
        let y = ffi::luaL_checknumber(state, 1);
        let x = ffi::luaL_optnumber(state, 2, 1.0);
        ffi::lua_pushnumber(state, libm::atan2(y, x));
    }
    1
}

unsafe extern "C-unwind" fn log(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: an error jumps out of a frame that holds nothing to drop.
    unsafe {
        let number = ffi::luaL_checknumber(state, 1);
        let logarithm = match ffi::luaL_optnumber(state, 2, std::f64::consts::E) {
            std::f64::consts::E => libm::log(number),
            2.0 => libm::log2(number),
            10.0 => libm::log10(number),
            base => libm::log(number) / libm::log(base),
        };
        ffi::lua_pushnumber(state, logarithm);
    }
    1
}
