//! Moves the code of closures from one state to another.
//!
//! Lua can load a dumped function, but each load has a copy of the code to itself. A hundred
//! thousand objects with a method each would then fill the memory. So each piece of code is loaded
//! once, inside a function that does nothing but make closures of it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use mlua::chunk::ChunkMode;
use mlua::{Function, Value};

use super::Sandbox;
use super::upvalues::Upvalue;

/// In Lua 5.4's dump: the signature and the sizes, and then a byte with the number of upvalues.
const HEADER_BYTES: usize = 32;
/// A size is written seven bits to a byte, and this marks the last.
const LAST_BYTE: u8 = 0x80;

/// Copies closures into another Lua state, and loads each piece of code there only once.
pub struct CodeCopies<'a> {
    to: &'a Sandbox,
    /// Functions that make closures, by the dump of the code that each is for.
    makers: HashMap<Vec<u8>, Function>,
}

impl<'a> CodeCopies<'a> {
    pub fn new(to: &'a Sandbox) -> Self {
        Self {
            to,
            makers: HashMap::new(),
        }
    }

    /// A closure with the same code. Each of its variables must then be shared with another
    /// closure, or given to [`Self::give_own_variable`]. With a `chunk_name`, errors name that file.
    pub fn copy(&mut self, closure: &Function, chunk_name: Option<&str>) -> mlua::Result<Function> {
        let mut code = closure.dump(false);
        if let Some(chunk_name) = chunk_name {
            rename(&mut code, chunk_name);
        }
        let lua = &self.to.lua;
        let maker = match self.makers.entry(code) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let maker = lua
                    .load(maker_of(place.key()))
                    .set_mode(ChunkMode::Binary)
                    .into_function()?;
                // Lua has put the state's real globals in the first upvalue, and no script may
                // reach those.
                Upvalue {
                    closure: &maker,
                    number: 1,
                }
                .set(lua, Value::Nil)?;
                place.insert(maker)
            }
        };
        maker.call(())
    }

    /// Gives a copied closure a variable of its own. Until then, it may share the variable with all
    /// other copies of its code.
    pub fn give_own_variable(&self, upvalue: Upvalue, value: Value) -> mlua::Result<()> {
        let fresh_variable: Function = self.to.library.services.raw_get("fresh_variable")?;
        let closure = &fresh_variable.call(())?;
        upvalue.share(&self.to.lua, Upvalue { closure, number: 1 })?;
        upvalue.set(&self.to.lua, value)
    }
}

/// The dump of `function() return CODE end`, laid out as `ldump.c` does. The code finds its
/// variables by number among the registers and upvalues round it, so there are as many as can be.
fn maker_of(code: &[u8]) -> Vec<u8> {
    const MOST: u8 = 255;
    // From `lopcodes.h`, where the operands A, k and B start at bits 7, 15 and 16.
    const CLEAR_REGISTERS: u32 = 8 | (MOST as u32 - 1) << 16;
    const MAKE_CLOSURE: u32 = 79;
    const CLOSE_AND_RETURN_IT: u32 = 70 | 1 << 15 | 2 << 16;
    const NONE: u8 = LAST_BYTE;

    let (header, function) = code.split_at(HEADER_BYTES);
    let mut maker = header[..HEADER_BYTES - 1].to_vec();
    maker.push(MOST);
    // The maker's name and two lines; its parameters, whether it takes `...`, and its registers.
    maker.extend([NONE, NONE, NONE, 0, 0, MOST]);
    let instructions = [CLEAR_REGISTERS, MAKE_CLOSURE, CLOSE_AND_RETURN_IT];
    maker.push(LAST_BYTE | instructions.len() as u8);
    maker.extend(instructions.into_iter().flat_map(u32::to_ne_bytes));
    // Its constants, and then its upvalues, with three bytes for each.
    maker.extend([NONE, MOST >> 7, LAST_BYTE | MOST]);
    maker.extend([0; 3 * MOST as usize]);
    maker.push(LAST_BYTE | 1);
    maker.extend(function);
    // Its four lists for a debugger.
    maker.extend([NONE; 4]);
    maker
}

/// In Lua 5.4's dump, the name follows the header. One byte gives a short name's length, plus 1,
/// with the top bit set.
fn rename(code: &mut Vec<u8>, chunk_name: &str) {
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
